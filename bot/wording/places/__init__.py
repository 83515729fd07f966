"""Why somebody has their place, in words."""
