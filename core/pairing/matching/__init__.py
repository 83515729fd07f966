"""Matchings in graphs, for all the engines. Nothing here knows chess.

`lexicographic` narrows the perfect matchings of a `graph` by one of `measures` after another, with the
help of `prices` and `odd_sets`. `weighted` hands a pool with a cost for each pair to rustworkx.
"""
