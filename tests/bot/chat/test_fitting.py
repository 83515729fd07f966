"""A row of buttons is broken up where a phone would cut its labels."""

import pytest

from bot.chat.features.manage.payloads import Manage
from bot.chat.ui.buttons import FixedRow, button, keyboard, ticked


def laid_out(*labels):
    rows = keyboard([[button(label, Manage()) for label in labels]])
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


def test_a_tick_moves_no_button():
    assert " / " not in laid_out(ticked("Then shared", True), "Then playoff", "Then lots")


def test_a_fixed_row_stays_side_by_side():
    row = [button(label, Manage()) for label in ("Maximiliano won", "Draw", "Wilhelmina won")]
    assert (len(keyboard([row])), len(keyboard([FixedRow(row)]))) == (2, 1)
