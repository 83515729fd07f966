"""What a button of /export or /report says can be typed, in every language."""

import pytest

from bot.chat.features.exports.handlers import _kind, _words
from bot.documents.kinds import KINDS
from bot.documents.printing import DOCUMENTS
from bot.locales import LANGUAGES, speaking
from bot.wording.rating_report import info_labels
from core.formats.typed_info import read_typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_label_means_what_its_button_does(language):
    with speaking(language):
        assert [_words(document.label()) for document in DOCUMENTS.values()] == [[code] for code in DOCUMENTS]
        assert [_kind(_words(kind.label())) for kind in KINDS.values()] == list(KINDS)
        typed = " ".join(f"{label}=Место {which}" for which, label in info_labels().items())
        assert {which: text.strip() for which, text in read_typed(typed).items()} == {
            which: f"Место {which}" for which in info_labels()
        }
