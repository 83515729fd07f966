import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.names import clean_name, distinct_name, fit_names, is_right_to_left, shorten, with_surname

FAMILY = "👩\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("  Ana \t\n Lee\u00a0", "Ana Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAna\u2066\u200f\u061c\x00", "Ana"),
        ("A\u200bn\u2060a\ufeff", "Ana"),
        ("\u2800\u3164 \ufe0f\u200d", ""),
        ("\u200dAna\u200c \u200dLee\u200d", "Ana Lee"),
        ("Ana\U000e0041\ud800", "Ana"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        (f"{FAMILY} {WALES}", f"{FAMILY} {WALES}"),
        ("x" * 500, "x" * 500),
    ],
    ids=ascii,
)
def test_cleaning(raw: str, clean: str) -> None:
    assert clean_name(raw) == clean


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.text("e \u0301\u200b\u200d\u200c🏴\U000e0067"))
def test_a_clean_name_stays_as_it_is(raw: str) -> None:
    assert clean_name(clean_name(raw)) == clean_name(raw)


@pytest.mark.parametrize(
    ("name", "width", "short"),
    [
        ("Alexander", 9, "Alexander"),
        ("Alexander", 5, "Alex…"),
        ("Ana Lee", 5, "Ana…"),
        ("Ana", 1, "…"),
        ("Ana", 0, ""),
        ("Aq\u0323\u0307ua", 4, "A…"),
        (f"Ana{FAMILY}x", 7, "Ana…"),
        ("🇳🇴🇸🇪🇩🇰", 4, "🇳🇴…"),
    ],
)
def test_shortening(name: str, width: int, short: str) -> None:
    assert shorten(name, width) == short


def test_namesakes_are_numbered() -> None:
    assert distinct_name("Ana", {"ben"}) == "Ana"
    assert distinct_name("ANA", {"ana"}) == "ANA (2)"
    assert distinct_name("Ana", {"ana", "ana (2)"}) == "Ana (3)"
    assert distinct_name("Ana (2)", {"ana", "ana (2)"}) == "Ana (3)"


@pytest.mark.parametrize(
    ("names", "width", "fitted"),
    [
        (["Ana Lee", "Alexander Petrov"], 12, ["Ana Lee", "A. Petrov"]),
        (["Alexander Petrov"], 6, ["Petrov"]),
        (["Alexander Petrov"], 5, ["Petr…"]),
        (["Carlsen, Magnus"], 10, ["Carlsen M."]),
        (["Alexander Petrov", "Alexander Popov"], 12, ["A. Petrov", "A. Popov"]),
        (["Alexander", "Alexander Petrov"], 10, ["Alexander", "A. Petrov"]),
        (["Alexander Petrov", "Anastasia Petrov"], 12, ["Al. Petrov", "An. Petrov"]),
        (["Alexander Petrov", "Alexander Petrov (2)"], 13, ["A. Petrov", "A. Petrov (2)"]),
        (["Иванов Пётр Сергеевич", "Пётр Сергеевич Ильин"], 14, ["Иванов П.", "П. Ильин"]),
        (["Иванов Пётр Сергеевич", "Иванов Пётр Ильич"], 14, ["Иванов П.С.", "Иванов П.И."]),
        (
            ["Кузнецова Екатерина", "Екатерина Шевчук", "Екатерина Цой"],
            12,
            ["Кузнецова Е.", "Е. Шевчук", "Е. Цой"],
        ),
        (["Щербакова-Преображенская Анастасия Владимировна"], 16, ["Щербакова-Пр… А."]),
        (["de la Fuente Martínez-Campos, María del Carmen"], 16, ["de la Fuente M."]),
        (["María del Carmen de la Fuente Martínez-Campos"], 16, ["M. de la Fuente"]),
        (["Jorden van Foreest", "Martin Luther King Jr."], 14, ["J. van Foreest", "M. Luther King"]),
        (
            ["Aleksandra Wiśniewska-Nowak", "A. Wiśniewska-Nowak"],
            20,
            ["Al. Wiśniewska-Nowak", "A. Wiśniewska-Nowak"],
        ),
        (["Ana María Ruiz Gil"], 12, ["A. Ruiz Gil"]),
        (["José María García López", "Juan Carlos Pérez Soto"], 12, ["J. García", "J. Pérez"]),
        (["DELACROIX Jean-Baptiste", "DE LA TOUR Marie-Claire"], 14, ["DELACROIX J.", "DE LA TOUR M."]),
        (["Jean Baptiste DELACROIX", "WGM Alexandra Stone"], 12, ["J. DELACROIX", "W. Stone"]),
        (["Wolfeschlegelstein (12)"], 10, ["Wolf… (12)"]),
        (["Knights of the Rook 1", "Knights of the Rook 2"], 10, ["Knights 1", "Knights 2"]),
        (["Bartholomew_1990", "Bartholomew_1991"], 8, ["Bar…1990", "Bar…1991"]),
        (["Alexander Petrov"] * 2, 12, ["A. Petrov"] * 2),
    ],
)
def test_fitting(names: list[str], width: int, fitted: list[str]) -> None:
    assert fit_names(names, width) == fitted


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.lists(st.sampled_from(["a", "Ann", "b", " ", ".", "…", " (2)"])).map("".join)),
    st.integers(0, 12),
)
def test_different_names_stay_different(names: list[str], width: int) -> None:
    fitted = fit_names(names, width)
    assert len(set(fitted)) == len(set(names))
    for name, form in zip(names, fitted, strict=True):
        assert len(form) <= len(name)
        assert form.endswith(" (2)") or not name.endswith(" (2)")


def test_direction() -> None:
    assert [is_right_to_left(name) for name in ("דנה", "علي", "Ali علي", "Ana", "")] == [True] * 3 + [
        False
    ] * 2


@pytest.mark.parametrize(
    ("name", "surname", "short"),
    [
        ("Wojciechowski Alexander", "Wojciechowski", "Wojciechowski A."),
        ("Maximiliano Soto Villanueva", "Soto Villanueva", "M. Soto"),
        ("Maximiliano Soto Villanueva (2)", "Soto Villanueva", "M. Soto (2)"),
        ("Maximiliano Villanueva", "A former name", "M. Villanueva"),
    ],
)
def test_a_surname_that_a_list_has_told_stays(name: str, surname: str, short: str) -> None:
    assert fit_names([with_surname(name, surname)], 16) == [short]
