"""A club's file: all that a club has, as tables whose rows name each other by number."""
