"""The file has a button of each shape that the release drew, and what it asks for."""

import re
from pathlib import Path

import pytest

from bot.chat.routing import routes
from bot.chat.ui.callbacks import CallbackData, Payload


def test_each_means_what_it_meant():
    for line in Path(__file__).with_name("0.1.0-buttons.txt").read_text().splitlines():
        data, meaning = line.split("  ")
        callback = CallbackData.parse(data)
        assert re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", repr(callback.payload)) == meaning
        assert type(callback.payload) in routes.BUTTONS or callback.payload.code == "which"
        assert CallbackData.parse(callback.data) == callback


@pytest.mark.parametrize(
    "data",
    [
        *("1:nosuch:1", "2:join:1", "1:r:1:1", "1:r:1:1:wwl", "1:r:1:1:x,y", "1:bye:1:1:2,x,0"),
        *("1:clock:1:1:99999+1", "1:teamok:1:3:7,10000", "1:apartadd:1:0:1,a", "1:settle:1:1:all"),
    ],
)
def test_one_that_was_never_drawn_means_nothing(data):
    assert CallbackData.parse(data) is None


def test_a_code_is_never_used_twice():
    with pytest.raises(ValueError, match="Two buttons have the code join"):

        class Again(Payload, code="join"): ...
