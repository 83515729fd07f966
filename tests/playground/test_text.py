"""HTML, cleaning, lengths and entities."""

import re

import pytest
from telegram import Bot
from telegram.error import BadRequest

from bot.playground.standin import Group, Person, StandIn
from tests.playground.support import only_violation


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("🏆 <b>Ana <i>won</i></b>", "🏆 Ana won", [("bold", 3, 7), ("italic", 7, 3)]),
        ("&lt;b&gt; &amp;amp; &#39;&#x41;&quot; AT&T", "<b> &amp; 'A\" AT&T", []),
        (" \n a\tb\r\u202e <u>c </u>\n", "a b c", [("underline", 4, 1)]),
        ('<pre><code class="language-text"> 1 Ana</code></pre>', " 1 Ana", [("pre", 0, 6)]),
        ('<span class="tg-spoiler">a</span><b></b>', "a", [("spoiler", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ('<tg-time unix="1800000000" format="wDt">8</tg-time>', "8", [("date_time", 0, 1)]),
        ('<a href="https://example.org/?a=1&amp;b">/go</a>', "/go", [("text_link", 0, 3)]),
        ("<b>/cancel</b>", "/cancel", [("bold", 0, 7), ("bot_command", 0, 7)]),
        ("@ana #a evil.com", "@ana #a evil.com", [("mention", 0, 4), ("hashtag", 5, 2), ("url", 8, 8)]),
        ("<code>/cancel @ana evil.com</code>", "/cancel @ana evil.com", [("code", 0, 21)]),
        ("1/2 BH/C1 #3", "1/2 BH/C1 #3", []),
    ],
)
async def test_html_becomes_text_and_entities(
    telegram: StandIn, bot: Bot, club: Group, source: str, text: str, entities: list[tuple[str, int, int]]
) -> None:
    message = await bot.send_message(club.id, source, parse_mode="HTML")
    assert (message.text, [(e.type, e.offset, e.length) for e in message.entities]) == (text, entities)
    telegram.assert_clean()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("é <br>", 'Unsupported start tag "br" at byte offset 3'),
        ("1 < 2 > 0", 'Unsupported start tag "" at byte offset 2'),
        ("Hello</b>", "Unexpected end tag at byte offset 5"),
        ("<b>Hello", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<b>Hello!</i>", 'Unmatched end tag at byte offset 9, expected "</b>", found "</i>"'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("<span>a</span>", 'must have class "tg-spoiler"'),
        ("", "message text is empty"),
        ("<b> </b>", "text must be non-empty"),
        pytest.param("a" * 4097, "message is too long", id="long"),
        pytest.param("a" + "<b></b>" * 4700, "text is too long", id="long source"),
        pytest.param(
            f'<a href="https://example.org/{"x" * 500}">a</a>' * 20, "ENTITIES_TOO_LONG", id="links"
        ),
    ],
)
async def test_bad_text_is_refused_in_telegrams_words(
    bot: Bot, club: Group, source: str, complaint: str
) -> None:
    with pytest.raises(BadRequest, match=f"(?i){re.escape(complaint)}"):
        await bot.send_message(club.id, source, parse_mode="HTML")


async def test_length_counts_code_points_after_parsing(bot: Bot, club: Group) -> None:
    message = await bot.send_message(club.id, f"<b>{'🏆' * 4096}</b>", parse_mode="HTML")
    assert message.entities[0].length == 8192


async def test_without_a_parse_mode_tags_are_text(bot: Bot, club: Group) -> None:
    assert (await bot.send_message(club.id, "<b>a")).text == "<b>a"


@pytest.mark.parametrize(
    ("source", "violation"),
    [
        pytest.param("<b>a</b> " * 101, "101 entities", id="entities"),
        pytest.param("@ana " * 51, "51 mentions", id="mentions"),
        ("<pre>1 <b>Ana</b></pre>", "lost inside code or pre"),
        ("a&nbsp;b", "&nbsp;"),
        ('<a href="nowhere">a</a>', "is dropped"),
        ('<a href="tg://user?id=1">a</a>', "is dropped"),
        ('<a href="https://t.me/roundkeeper_bot?start=a:b">a</a>', "payload"),
    ],
)
async def test_what_telegram_spoils_silently_is_a_violation(
    telegram: StandIn, bot: Bot, club: Group, source: str, violation: str
) -> None:
    await bot.send_message(club.id, source, parse_mode="HTML")
    assert violation in only_violation(telegram)


async def test_only_the_first_five_mentions_notify(telegram: StandIn, bot: Bot, club: Group) -> None:
    people = [telegram.user(f"Player {number}") for number in range(6)]
    links = ", ".join(f'<a href="tg://user?id={person.id}">{person.name}</a>' for person in people)
    await bot.send_message(club.id, links, parse_mode="HTML")
    assert club.last.spans("text_mention") == [person.name for person in people]
    assert club.last.notified == tuple(people[:5])


def test_a_typed_command_gets_its_entity(olga: Person) -> None:
    message = olga.say(olga.private, " /result@roundkeeper_bot 1 1/2")
    assert (message.entities[0].offset, message.spans("bot_command")) == (0, ["/result@roundkeeper_bot"])
