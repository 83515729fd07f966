"""The standings, and the other views of all results: crosstable, podiums and statistics."""
