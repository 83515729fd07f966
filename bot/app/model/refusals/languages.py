"""Why a chat's language was not changed."""

from dataclasses import dataclass

from core.refusals import Refusal


class MayNotSetLanguage(Refusal):
    """In a group, that is for an admin or the organiser of an open event."""


@dataclass(eq=False)
class UnknownLanguage(Refusal):
    typed: str
