"""/language, and the command menus that follow it."""

from bot.app.model.refusals import MayNotSetLanguage, StaleButton, UnknownLanguage
from bot.chat import languages
from bot.chat.features.languages import views as screens
from bot.chat.request import Request
from bot.locales import LANGUAGES
from bot.locales.cldr import language_named
from bot.wording.text import in_chat


async def choose(request: Request, language: str = "") -> None:
    if request.words:
        if (named := language_named(request.words)) is None:
            raise UnknownLanguage(request.words)
        await _set(request, named)
    elif language:
        if language not in LANGUAGES:
            raise StaleButton
        await _set(request, language)
    elif request.is_tap and not await languages.may_choose(request.work, request.chat):
        raise MayNotSetLanguage
    else:
        await request.say(screens.menu())


async def _set(request: Request, code: str) -> None:
    request.chat = await languages.choose(request.work, request.chat, code)
    with in_chat(request.chat):
        await request.conclude(screens.standing())
    await languages.keep_menus_current(request.work, request.chat)
