"""The bot's own reasons to say no, by subject. Each feature words its own."""

# ruff: noqa: F403 (a use case refuses across subjects, so it takes all from here)

from bot.app.model.refusals.access import *
from bot.app.model.refusals.club import *
from bot.app.model.refusals.data import *
from bot.app.model.refusals.entries import *
from bot.app.model.refusals.files import *
from bot.app.model.refusals.matches import *
from bot.app.model.refusals.pairing import *
from bot.app.model.refusals.play import *
from bot.app.model.refusals.sections import *
from bot.app.model.refusals.setup import *
from bot.app.model.refusals.standings import *
from bot.app.model.refusals.teams import *
