"""What Telegram makes of a text: trimmed, measured, and with its entities found and capped."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .errors import BadRequest, Unimplemented
from .html import Parsed, Span, clean, parse_html
from .links import check_deep_link, is_url
from .model import Entity, User, utf16_length
from .world import World

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_SOURCE_BYTES = 32_768
MAX_ENTITIES = 100
MAX_ENTITY_BYTES = 9_500
MAX_MENTIONS = 50
NOTIFIED_MENTIONS = 5
_BYTES_PER_ENTITY = 12

_VERBATIM = ("code", "pre")
_NEVER_SEARCHED = (*_VERBATIM, "text_link")
_USER_LINK = re.compile(r"tg://user\?id=(\d+)")
_AUTOMATIC = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,;:!?)]"
    r"|(?<![\w@.-])(?:[a-z0-9-]+\.)+(?:com|org|net|io|me|ru|de|uk|info|app|dev)\b(?:/[^\s<>]*[^\s<>.,;:!?)])?)"
    r"|(?P<bot_command>(?<![\w/<>])/[a-z0-9_]{1,64}(?:@[a-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[a-z0-9_]{3,32}(?!\w))"
    r"|(?P<hashtag>(?<!\w)#\w*[^\W\d]\w*)",
    re.IGNORECASE,
)

Formatted = tuple[str, tuple[Entity, ...]]


def typed_text(text: str) -> Formatted:
    """A person's message: no markup, only the entities that Telegram finds by itself."""
    text = clean(text).strip()
    return text, tuple(_automatic_entities(text, []))


def bot_text(world: World, source: str, parse_mode: str) -> Formatted:
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise BadRequest("text is too long")
    parsed = _parse(source, parse_mode)
    for reference in parsed.unknown_references:
        world.audit.flag(f"{reference} is not an HTML entity that Telegram knows; it is shown as typed")
    text, spans = _trim(parsed)
    spans = list(_outside_verbatim(world, text, spans))
    marked = [entity for span in spans if (entity := _marked_entity(world, text, span))]
    if sum(_BYTES_PER_ENTITY + len(entity.url.encode()) for entity in marked) > MAX_ENTITY_BYTES:
        raise BadRequest("ENTITIES_TOO_LONG")
    if len(marked) > MAX_ENTITIES:
        world.audit.flag(
            f"{len(marked)} entities in {text[:40]!r}: only {MAX_ENTITIES} keep their formatting"
        )
    entities = [*marked[:MAX_ENTITIES], *_automatic_entities(text, spans)]
    if (mentions := sum(entity.type.endswith("mention") for entity in entities)) > MAX_MENTIONS:
        world.audit.flag(f"{mentions} mentions in {text[:40]!r}: only {MAX_MENTIONS} work")
    return text, tuple(sorted(entities, key=lambda entity: (entity.offset, -entity.length)))


def notified_users(world: World, text: str, entities: tuple[Entity, ...]) -> tuple[User, ...]:
    mentions = [entity for entity in entities if entity.type.endswith("mention")][:NOTIFIED_MENTIONS]
    users = (entity.user or world.user_named(entity.text_in(text)[1:]) for entity in mentions)
    return tuple(user for user in users if user)


def _parse(source: str, parse_mode: str) -> Parsed:
    if not parse_mode:
        return Parsed(clean(source))
    if parse_mode.lower() == "html":
        return parse_html(source)
    if parse_mode.lower() in ("markdown", "markdownv2"):
        raise Unimplemented(parse_mode)
    raise BadRequest("unsupported parse_mode")


def _trim(parsed: Parsed) -> tuple[str, list[Span]]:
    text = parsed.text.rstrip(" \n")
    spans = [span for span in parsed.spans if span.start < min(span.end, len(text))]
    # Leading space survives inside an entity, which keeps the first row of a table aligned.
    cut = min([len(text) - len(text.lstrip(" \n")), *(span.start for span in spans)])
    return text[cut:], [replace(s, start=s.start - cut, end=min(s.end, len(text)) - cut) for s in spans]


def _outside_verbatim(world: World, text: str, spans: list[Span]) -> Iterator[Span]:
    verbatim_until = 0
    for span in spans:
        if span.start < verbatim_until:
            world.audit.flag(
                f"<{span.tag}> around {text[span.start : span.end]!r} is lost inside code or pre"
            )
            continue
        if span.type in _VERBATIM:
            verbatim_until = span.end
        yield span


def _entity(text: str, span: Span) -> Entity:
    return Entity(span.type, utf16_length(text[: span.start]), utf16_length(text[span.start : span.end]))


def _marked_entity(world: World, text: str, span: Span) -> Entity | None:
    entity, attributes = _entity(text, span), span.attributes
    match span.type:
        case "text_link":
            return _link(world, entity, attributes.get("href") or entity.text_in(text))
        case "pre":
            return replace(entity, language=attributes.get("class", "").removeprefix("language-"))
        case "custom_emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise BadRequest("can't parse entities: Invalid custom emoji identifier specified")
            return replace(entity, custom_emoji_id=attributes["emoji-id"])
        case "date_time":
            unix, form = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not re.fullmatch("r|w?[dD]?[tT]?", form):
                raise BadRequest("can't parse entities: Invalid date or date format specified")
            return replace(entity, unix_time=int(unix), date_time_format=form)
    return entity


def _link(world: World, entity: Entity, url: str) -> Entity | None:
    if mention := _USER_LINK.fullmatch(url):
        if user := world.users.get(int(mention[1])):
            return replace(entity, type="text_mention", user=user)
    elif is_url(url):
        check_deep_link(world, url)
        return replace(entity, url=url)
    world.audit.flag(f"the link to {url!r} leads nowhere and is dropped")
    return None


def _automatic_entities(text: str, marked: list[Span]) -> Iterator[Entity]:
    closed = [span for span in marked if span.type in _NEVER_SEARCHED]
    for match in _AUTOMATIC.finditer(text):
        if not any(span.start < match.end() and match.start() < span.end for span in closed):
            yield _entity(text, Span(str(match.lastgroup), match.start(), match.end()))
