"""Damaged input, and what a parser may do with it: answer, or refuse in words, and soon."""

import signal
from contextlib import contextmanager

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.chat.features.refusals import refusal
from bot.wording.text import plain, voice
from core.refusals import Refusal

_HANGS_AFTER_CPU_SECONDS = 5
_LONGEST_MESSAGE = 4096
_AWKWARD = (
    *" \t\n\r,;:|=-+./()\"'<&½²٣①İß\0\x85\xa0\xff\u200b\u2028\ufeff😀",
    *("0", "-1", "00", "24", "60", "999", "9999", "1e999", "nan", "inf", "1/0", "9" * 30),
)


class Hang(BaseException):
    """No parser's `except Exception` can swallow it."""


def inputs(samples):
    """Samples with stretches cut out, and with odd text, long runs or bits of other samples put in."""
    words = sorted({word for sample in samples for word in sample.split()})
    piece = (
        st.sampled_from(_AWKWARD) | st.sampled_from(words) | st.text(max_size=4) | st.integers(0, 99).map(str)
    )
    splice = st.tuples(
        st.integers(0, 9999), st.integers(0, 6), piece, st.sampled_from((1, 1, 1, 1, 0, 2, 3000))
    )
    return st.builds(_spliced, st.sampled_from(samples), st.lists(splice, max_size=5))


def _spliced(text, splices):
    for place, length, piece, times in splices:
        at = place % (len(text) + 1)
        text = text[:at] + (piece * times)[:_LONGEST_MESSAGE] + text[at + length :]
    return text


@contextmanager
def within_reason():
    def give_up(_signal, _frame):
        raise Hang

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _HANGS_AFTER_CPU_SECONDS)
    try:
        yield
    except Hang:
        raise AssertionError("The parser hangs") from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def fuzz(parser, examples, *, is_repeatable):
    """Returns how many inputs it tried."""
    tried = 0

    @settings(
        max_examples=examples,
        derandomize=is_repeatable,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(inputs(parser.samples))
    def answers_or_refuses(text):
        nonlocal tried
        tried += 1
        for read in parser.readers:
            with within_reason(), voice("en", "roundkeeper_bot", in_group=True):
                try:
                    read(text)
                except Refusal as error:
                    assert 0 < len(plain(refusal(error).html)) <= _LONGEST_MESSAGE  # noqa: PT017

    answers_or_refuses()
    return tried
