"""Telegram's HTML dialect: marked-up text in, plain text and spans out, or Telegram's own complaint."""

import re
from dataclasses import dataclass, field

from .errors import BadRequest

_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|([a-zA-Z]+))(;?)")
_TAG_NAME = re.compile(r"[^\s>]*")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_REMOVED = re.compile("[\r\u2028-\u202e]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f]")


@dataclass
class Span:
    """A marked stretch of the plain text, counted in code points."""

    type: str
    start: int
    end: int = 0
    tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)


@dataclass
class Parsed:
    text: str
    spans: list[Span] = field(default_factory=list)
    # Such as &nbsp;, which Telegram shows letter for letter.
    unknown_references: list[str] = field(default_factory=list)


def clean(text: str) -> str:
    return _CONTROL.sub(" ", _REMOVED.sub("", text))


def parse_html(source: str) -> Parsed:
    return _Parser(source).run()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._position = 0
        self._open: list[Span] = []
        self._parsed = Parsed("")

    def run(self) -> Parsed:
        while (bracket := self._source.find("<", self._position)) >= 0:
            self._take_text(bracket)
            if self._source.startswith("</", bracket):
                self._end_tag(bracket)
            else:
                self._start_tag(bracket)
        self._take_text(len(self._source))
        if self._open:
            raise _refusal(f'Can\'t find end tag corresponding to start tag "{self._open[-1].tag}"')
        return self._parsed

    def _take_text(self, end: int) -> None:
        self._parsed.text += clean(self._unescape(self._source[self._position : end]))

    def _unescape(self, text: str) -> str:
        return _REFERENCE.sub(self._character, text)

    def _character(self, match: re.Match[str]) -> str:
        decimal, hexadecimal, name, semicolon = match.groups()
        if name in _NAMED_CHARACTERS:
            return _NAMED_CHARACTERS[name]
        code = int(decimal) if decimal else int(hexadecimal or "0", 16)
        if 0xD800 <= code <= 0xDFFF:
            raise _refusal("Text contains invalid Unicode characters after decoding HTML entities")
        if 0 < code < 0x10FFFF:
            return chr(code)
        if semicolon:
            self._parsed.unknown_references.append(match[0])
        return match[0]

    def _start_tag(self, bracket: int) -> None:
        tag = self._read_name(bracket + 1)
        if self._position == len(self._source):
            raise _refusal(f"Unclosed start tag {self._at(bracket)}")
        if tag not in _TYPES:
            raise _refusal(f'Unsupported start tag "{tag}" {self._at(bracket)}')
        span = Span(_TYPES[tag], len(self._parsed.text), tag=tag)
        while attribute := _ATTRIBUTE.match(self._source, self._position):
            name, *values = attribute.groups("")
            span.attributes[name.lower()] = self._unescape("".join(values))
            self._position = attribute.end()
        self._finish_tag(f"Unclosed start tag {self._at(bracket)}")
        if tag == "span" and span.attributes.get("class") != "tg-spoiler":
            raise _refusal(f'Tag "span" must have class "tg-spoiler" {self._at(bracket)}')
        if tag == "blockquote" and "expandable" in span.attributes:
            span.type = "expandable_blockquote"
        self._open.append(span)
        self._parsed.spans.append(span)

    def _end_tag(self, bracket: int) -> None:
        if not self._open:
            raise _refusal(f"Unexpected end tag {self._at(bracket)}")
        tag = self._read_name(bracket + 2)
        self._finish_tag(f"Unclosed end tag {self._at(bracket)}")
        span = self._open.pop()
        if tag and tag != span.tag:
            raise _refusal(
                f'Unmatched end tag {self._at(bracket)}, expected "</{span.tag}>", found "</{tag}>"'
            )
        span.end = len(self._parsed.text)
        inner = self._parsed.spans[-1]
        if (span.type, inner.type, inner.start, inner.end) == ("pre", "code", span.start, span.end):
            # <pre><code class="language-x"> is one block, not two entities.
            span.attributes = self._parsed.spans.pop().attributes

    def _read_name(self, start: int) -> str:
        match = _TAG_NAME.match(self._source, start)
        name = match[0] if match else ""
        self._position = start + len(name)
        return name.lower()

    def _finish_tag(self, complaint: str) -> None:
        if not (end := _TAG_END.match(self._source, self._position)):
            raise _refusal(complaint)
        self._position = end.end()

    def _at(self, position: int) -> str:
        return f"at byte offset {len(self._source[:position].encode())}"


def _refusal(reason: str) -> BadRequest:
    return BadRequest(f"can't parse entities: {reason}")
