"""The bot's own reasons to say no, by subject. Their words are in `bot.views.refusals`, file by file."""

# ruff: noqa: F403 (a use case refuses across subjects, so it takes all from here)

from bot.model.refusals.access import *
from bot.model.refusals.data import *
from bot.model.refusals.dead_end import *
from bot.model.refusals.desk import *
from bot.model.refusals.files import *
from bot.model.refusals.languages import *
from bot.model.refusals.load import *
from bot.model.refusals.matches import *
from bot.model.refusals.planning import *
from bot.model.refusals.play import *
from bot.model.refusals.printing import *
from bot.model.refusals.setup import *
from bot.model.refusals.standings import *
from bot.model.refusals.takeover import *
from bot.model.refusals.teams import *
