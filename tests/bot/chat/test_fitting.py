"""A row of buttons is broken up where a phone would cut its labels."""

import pytest

from bot.chat.features.manage.payloads import Manage
from bot.chat.features.results.payloads import PickBoard
from bot.chat.ui.buttons import button, keyboard, ticked


def laid_out(*labels, payload=None):
    rows = keyboard([[button(label, payload or Manage()) for label in labels]])
    return " / ".join(" | ".join(each.label for each in row) for row in rows)


@pytest.mark.parametrize(
    "layout",
    [
        "1 | 2 | 3 | 4 | 5 | 6 | 7 | 8",
        "New event | Help | Close",
        "Моя доска | Почему? / Протест | ⚙️ Меню",
        "🖨 Print (PDF) | 📄 TRF file / 📄 Games (CSV)",
        "⚖️ Hacer equipos igualados / Equipos | Cerrar",
        "Командная швейцарка / Командная круговая",
        "A label that is too long even for a whole row of its own",
    ],
)
def test_a_row_takes_the_fewest_lines_that_show_its_labels(layout):
    assert laid_out(*layout.replace(" / ", " | ").split(" | ")) == layout


def test_results_stay_side_by_side():
    labels = ("Maximiliano won", "Draw", "Wilhelmina won")
    assert " / " in laid_out(*labels)
    assert laid_out(*labels, payload=PickBoard(1)) == " | ".join(labels)


def test_a_tick_moves_no_button():
    assert " / " not in laid_out(ticked("Then shared", True), "Then playoff", "Then lots")
