"""What a browser sends: a page's query, the desk's requests, and the credentials that come with them."""

from types import SimpleNamespace

from pydantic import ValidationError
from yarl import URL

from bot.playground.standin.mini_apps import init_data
from bot.web.answers import wanted_by
from bot.web.desk import actions
from bot.web.desk.credentials import Credentials
from core.formats.scores import read_score
from tests.support.clocks import EVENING

_TOKEN, _OLGA = "1:secret", SimpleNamespace(id=7, name="Olga")

SAMPLES = (
    "round=2&stage=1&page=3&id=17&lang=ru",
    "list=blitz%20%C3%B1&page=0&since=12en",
    init_data(_TOKEN, _OLGA, EVENING),
    '{"tab": "boards", "page": 1, "since": 12}',
    '{"key": "a", "action": {"do": "enter", "game": 3, "result": "½-0", "seen": "2-1-0w"}}',
    '{"key": "b", "action": {"do": "enter", "game": 3, "result": "3:1?", "seen": "", "typed": "2-1 1-0"}}',
    '{"key": "c", "action": {"do": "book", "entrant": 3, "round": 2, "kind": null}}',
    '{"key": "d", "action": {"do": "amend", "round": 2, "version": "x", "move": "s", "first": 1}}',
    '{"key": "e", "action": {"do": "undo", "entry": 9, "confirmed": true}}',
)


def _wanted(address):
    return wanted_by(SimpleNamespace(query=URL(address, encoded=True).query), "pairings")


def query(text):
    """A page's link to itself leads to the same page."""
    wanted = _wanted(f"?{text}")
    assert _wanted(wanted.href) == wanted


def desk_request(text):
    """What is no request gets status 400. Any other can be put on a button again, as a question does."""
    try:
        asked = actions.Asked.model_validate_json(text)
    except ValidationError:
        return
    assert actions.Asked.model_validate_json(asked.model_dump_json()) == asked
    if isinstance(asked.action, actions.Enter) and asked.action.typed is not None:
        read_score(asked.action.typed)


def credentials(text):
    account = Credentials(_TOKEN).account(text, EVENING)
    assert account is None or (account.id, account.name) == (_OLGA.id, _OLGA.name)
