"""The rules of tournaments: synchronous, free of I/O, usable alone as a library."""
