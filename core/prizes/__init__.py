"""An individual event's prizes: the fund, and who wins what of it."""
