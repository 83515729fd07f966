"""What this feature's buttons carry."""

from bot.chat.ui.callbacks import Payload
from bot.chat.ui.payloads import Rating


class ShowTwins(Payload, code="twins"):
    page: int = 0


class Merge(Payload, code="merge", word="{gone_id}{confirmed:!}{are_two:-}"):
    kept_id: int
    gone_id: int
    confirmed: bool = False
    are_two: bool = False


class SamePerson(Payload, code="twin", word="{person_id},{rating}{is_held:!}"):
    """`is_held`: the newcomer's entry waits for this answer."""

    kept_id: int
    person_id: int
    rating: Rating = 0
    is_held: bool = False


class TwoPeople(Payload, code="notwin", word="{person_id},{rating}{is_held:!}"):
    person_id: int
    rating: Rating = 0
    is_held: bool = False
