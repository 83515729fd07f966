"""The base of every "no". A refusal carries the facts; whoever shows it finds the words."""


class Refusal(Exception):
    """A request that was understood and turned down. Nothing has changed."""
