"""How a command gives up."""


class Failure(Exception):
    """Its message is the one sentence that the user sees."""
