"""What each column of a table holds: as somebody has said, or else by its heading and its cells.

Whatever these leave open is a doubt, so that no column of names or ratings is passed over in silence.
"""

from collections.abc import Iterator, Sequence

from core.eligibility import is_of_an_age
from core.formats.roster import shapes
from core.formats.roster.entries import (
    NAME_PARTS,
    Choices,
    Column,
    ColumnUse,
    Doubt,
    Option,
    Remembered,
    Topic,
)
from core.formats.roster.headers import key_of
from core.formats.roster.headings import RATING_LIST, column_headed, columns_headed, may_head_sections
from core.formats.roster.table import Table
from core.formats.roster.values import letters_of

_MOST_OPTIONS = 8
_ENOUGH_TO_TELL = 5
_PEOPLE = (*NAME_PARTS, Column.MEMBER)
_FIRST_AND_LAST = {Column.FIRST_NAME, Column.LAST_NAME}
_BESIDE_A_NAME = (Column.CLUB, Column.TEAM, Column.NAME, Column.IGNORED)
_REPEATABLE = (Column.LAST_NAME, Column.MIDDLE_NAME, Column.MEMBER, Column.CATEGORY, Column.IGNORED)

Name = dict[int, Column]
"""The columns that make one name together."""


class Meanings:
    def __init__(self, table: Table, choices: Choices) -> None:
        self._table, self._choices, self._cells = table, choices, table.samples
        self._key = key_of(table.headings, choices) if table.header else ""
        self._sorted = sorted(
            range(len(self._cells)), key=lambda at: (not table.heading(at), table.heading(at).casefold())
        )
        remembered = dict(choices.remembered).get(self._key)
        self.was_remembered = remembered is not None
        said = [(self._sorted[at], column) for at, column in remembered or () if at < len(self._cells)]
        self._chosen = {at: column for at, column in (*said, *choices.columns) if at < len(self._cells)}
        self._others: dict[int, tuple[Column, ...]] = {}
        """What else a column may well be."""
        self._rivals: list[Name] = []

        known = (self._by_headings() if table.header else self._by_shapes()) | self._chosen
        self._known = {at: column for at, column in known.items() if column}
        self._find_the_name()
        self._find_ratings()
        self._find_teams()
        self._division = self._find_sections()
        self.columns = self._one_of_each_kind()

    @property
    def uses(self) -> tuple[ColumnUse, ...]:
        table = self._table
        uses = (ColumnUse(at, table.heading(at), table.example(at), c) for at, c in enumerate(self.columns))
        return tuple(use for use in uses if use.heading or use.example)

    @property
    def to_remember(self) -> Remembered | None:
        if not (self._key and (self._chosen or self._choices.header)):
            return None
        return Remembered(self._key, tuple((self._sorted.index(at), c) for at, c in self._chosen.items()))

    def doubts(self) -> Iterator[Doubt]:
        table, choices = self._table, self._choices
        if len(self._rivals) > 1:
            yield self._which(Topic.NAME, self._rivals[:_MOST_OPTIONS])
        ratings = self._filled(Column.RATING)[:_MOST_OPTIONS]
        if ratings[1:] and Column.RATING not in self._chosen.values() and not self._filled(Column.MEMBER):
            yield self._which(Topic.RATING, [{at: Column.RATING} for at in ratings])
        if (at := self._division) is not None:
            options = tuple(
                Option(k, choices.with_columns({at: k})) for k in (Column.SECTION, Column.CATEGORY)
            )
            yield Doubt(Topic.DIVISION, options, table.line_of(at), table.example(at), table.heading(at))
        for at, kinds in sorted(self._others.items()):
            if at not in self._chosen:
                options = tuple(
                    Option(kind, choices.with_columns({at: kind})) for kind in dict.fromkeys(kinds)
                )
                yield Doubt(Topic.COLUMN, options, table.line_of(at), table.example(at), table.heading(at))

    def _by_headings(self) -> dict[int, Column | None]:
        kinds = dict(enumerate(columns_headed(self._table.headings)))
        names = [self._cells[at] for at, kind in kinds.items() if kind in _PEOPLE and self._cells[at]]
        if names and all(cell.strip(".").isdecimal() for cells in names for cell in cells):
            return self._by_shapes()  # The headings have slipped, as over a column of numbers that has none.
        for at, cells in enumerate(self._cells):
            # A bare "FIDE" may head ids or ratings, and published lists leave the titles without a heading.
            word = letters_of(self._table.heading(at))
            if not kinds.get(at) and (not word or RATING_LIST.fullmatch(word)):
                shape, may_be_ids = shapes.column_by_shape(cells), word in ("fide", "фиде")
                fits = shape is (Column.RATING if word else Column.TITLE) or (
                    may_be_ids and shape is Column.FIDE_ID
                )
                kinds[at] = shape if fits else None
        return kinds

    def _by_shapes(self) -> dict[int, Column | None]:
        kinds = dict(enumerate(map(shapes.column_by_shape, self._cells)))
        numbers = [at for at, kind in kinds.items() if kind is Column.RATING]
        years = [at for at in numbers if shapes.may_be_birth_years(self._cells[at])]
        if len(years) < len(numbers) or Column.RATING in self._chosen.values():
            kinds |= dict.fromkeys(years, Column.BORN)
        elif len(years) == 1 and len(self._cells[years[0]]) > 2:
            self._others[years[0]] = (Column.RATING, Column.BORN)
        for at, cells in enumerate(self._cells):
            if kinds[at] is Column.FIDE_ID and {*map(len, cells)} in ({5}, {9}, {10}, {11}):
                self._others[at] = (Column.FIDE_ID, Column.BORN, Column.IGNORED)  # or days, or phones
            if at > 1 and not (kinds[at - 2] or kinds[at - 1] or kinds[at]) and shapes.are_patronymics(cells):
                kinds |= {at - 2: Column.LAST_NAME, at - 1: Column.FIRST_NAME, at: Column.MIDDLE_NAME}
        if not any(kind in (None, *NAME_PARTS) for kind in kinds.values()):  # ANA has a federation's shape.
            kinds |= dict.fromkeys([at for at in kinds if kinds[at] is Column.FEDERATION][:1])
        return kinds

    def _find_the_name(self) -> None:
        cells, known = self._cells, self._known
        texts = [at for at in range(len(cells)) if at not in known and not shapes.column_by_shape(cells[at])]
        match self._filled(*_PEOPLE):
            case []:
                teams = [at for at in self._filled(Column.TEAM) if at not in self._chosen]
                likely = teams if teams and not (texts and shapes.repeat(cells[teams[0]])) else texts
            case [one] if self._chosen.get(one) is Column.MEMBER:
                likely = texts
            case parts if {*map(self._chosen.get, parts)} in ({Column.FIRST_NAME}, {Column.LAST_NAME}):
                beside = (at for at in (parts[0] - 1, parts[-1] + 1) if at in texts)
                likely = [at for at in beside if shapes.are_single_words(cells[at])]
            case _:
                likely = []
        if likely:
            known[max(likely, key=self._likeness_to_names)] = Column.NAME
        self._weigh_the_other_texts([at for at in texts if at not in known])

    def _weigh_the_other_texts(self, texts: Sequence[int]) -> None:
        """Any may be another name, or the rest of one."""
        cells, known = self._cells, self._known
        names = self._names()
        if not names or self._filled(Column.MEMBER):
            return
        name, *rivals = names
        known |= {at: Column.IGNORED for rival in rivals for at in rival}
        at, kind = next(iter(name.items()))
        is_a_part = len(name) == 1 and (kind is not Column.NAME or shapes.are_single_words(cells[at]))
        for other in texts:
            is_after = kind is Column.FIRST_NAME or (kind is Column.NAME and other > at)
            parts = (Column.LAST_NAME, Column.FIRST_NAME)[:: 1 if is_after else -1]
            if not self._table.header:
                self._guess_text(other, parts if is_a_part and abs(other - at) == 1 else ())
            elif not shapes.may_be_names(cells[other]) or shapes.are_named_like_clubs(cells[other]):
                continue
            elif is_a_part or self._may_go_on(name, other):
                self._others[other] = (*parts, *_BESIDE_A_NAME)
            elif 2 * len({*cells[other]}) > len(cells[other]):
                rivals.append({other: Column.NAME})
        if self._chosen.keys().isdisjoint(name):
            self._rivals = [name, *(each for each in rivals if self._words(each) != self._words(name))]

    def _may_go_on(self, name: Name, other: int) -> bool:
        """Under headings that are unknown, a name's parts may stand in any number of columns."""
        before = self._chosen.get(other - 1)
        return (
            other - 1 in name
            and before is not Column.NAME
            and bool(before)
            and shapes.are_single_words(self._cells[other])
        )

    def _names(self) -> list[Name]:
        """Such as a parent's and a child's. The one that was last chosen comes first."""
        parts = {at: self._known[at] for at in self._filled(*NAME_PARTS)}
        has_both = {*parts.values()} >= _FIRST_AND_LAST
        wholes: list[Name] = []
        split: list[Name] = []
        for at, kind in parts.items():
            # "Nombre" goes with "Apellidos", and a one-word "Name" with a first name.
            is_a_part = Column.LAST_NAME in parts.values() or shapes.are_single_words(self._cells[at])
            is_a_second_surname = kind in _REPEATABLE and kind is parts.get(at - 1)
            if kind is Column.NAME and (has_both or not is_a_part):
                wholes.append({at: kind})
            elif split and (kind not in split[-1].values() or is_a_second_surname):
                split[-1][at] = kind
            else:
                split.append({at: kind})
        chosen = {at: kind for at, kind in self._chosen.items() if at in parts}
        latest = next(reversed(chosen), None)
        first, *others = sorted([*wholes, *split], key=lambda name: (latest not in name, min(name))) or [{}]
        # Parts that were chosen one by one belong together, wherever they stand.
        first |= {at: k for at, k in chosen.items() if k in _REPEATABLE or k not in first.values()}
        others = [{at: kind for at, kind in name.items() if at not in first} for name in others]
        return [name for name in (first, *others) if name]

    def _guess_text(self, at: int, parts: Sequence[Column]) -> None:
        """Without a heading. `parts` are what it may be of the name beside it."""
        cells, has_clubs = self._cells[at], bool(self._filled(Column.CLUB))
        is_club = shapes.are_named_like_clubs(cells) or (shapes.repeat(cells) and not parts)
        if is_club and not has_clubs:
            kinds: tuple[Column, ...] = (Column.CLUB,)
        elif parts and not is_club:
            is_sure = len(cells) >= _ENOUGH_TO_TELL and not shapes.repeat(cells)
            kinds = (parts[0],) if is_sure else (*parts, *_BESIDE_A_NAME)
        else:
            likely = (Column.CLUB, Column.TEAM)[:: -1 if has_clubs else 1]
            kinds = (*likely, Column.LAST_NAME, Column.CATEGORY, Column.NAME, Column.IGNORED, Column.MEMBER)
        self._known[at] = kinds[0]
        if kinds[1:]:
            self._others[at] = kinds

    def _find_ratings(self) -> None:
        """While nobody is rated, any column that looks like ratings is asked about, whatever its heading."""
        rated = self._filled(Column.RATING)
        if any(at in self._chosen or shapes.may_be_ratings(self._cells[at]) for at in rated):
            return
        for at, cells in enumerate(self._cells):
            kind = self._known.get(at, Column.IGNORED)
            if kind not in (
                *_PEOPLE,
                Column.BORN,
                Column.CLUB,
                Column.TEAM,
                Column.K,
            ) and shapes.may_be_ratings(cells):
                years = [Column.BORN] if shapes.may_be_birth_years(cells) else []
                self._others[at] = (Column.RATING, *years, kind, Column.IGNORED)

    def _find_teams(self) -> None:
        if self._choices.for_teams and not self._filled(Column.TEAM):
            for at in self._filled(Column.CLUB)[:1]:
                self._others.setdefault(at, (Column.CLUB, Column.TEAM))

    def _find_sections(self) -> int | None:
        """Returns the column that has to be asked about."""
        headed = (
            at
            for at in self._filled(Column.CATEGORY)
            if may_head_sections(self._table.heading(at))
            or (self._choices.has_sections is None and all(map(is_of_an_age, self._cells[at])))
        )
        at = next(headed, None)
        if at is None or at in self._chosen or self._filled(Column.SECTION):
            return None
        if self._choices.has_sections:
            self._known[at] = Column.SECTION
        return at if self._choices.has_sections is None and len({*self._cells[at]}) > 1 else None

    def _one_of_each_kind(self) -> tuple[Column, ...]:
        """Of several, the one that was last chosen counts, or else the first that has anything in it."""
        columns = [self._known.get(at, Column.IGNORED) for at in range(len(self._cells))]
        repeatable = (*_REPEATABLE, *[Column.RATING] * (Column.MEMBER in columns))
        taken: set[Column] = set()
        in_turn = (*reversed(self._chosen), *range(len(columns)))
        for at in sorted(dict.fromkeys(in_turn), key=lambda at: not (self._cells[at] or at in self._chosen)):
            if columns[at] in taken and columns[at] not in repeatable:
                columns[at] = Column.IGNORED
            taken.add(columns[at])
        return tuple(columns)

    def _which(self, topic: Topic, rivals: Sequence[Name]) -> Doubt:
        firsts = [min(rival) for rival in rivals]
        labels = [self._table.heading(at) or self._table.example(at) for at in firsts]
        if len({*labels}) < len(labels):
            labels = [f"{at + 1}: {label}" for at, label in zip(firsts, labels, strict=True)]
        answers = list(zip(labels, rivals, strict=True))
        if topic is Topic.NAME and all(len(rival) == 1 for rival in rivals):
            a, b = firsts[:2]
            if abs(a - b) == 1 and all(map(self._may_be_half_a_name, (a, b))):
                answers += (
                    (f"{labels[x != a]} + {labels[x == a]}", {x: Column.FIRST_NAME, y: Column.LAST_NAME})
                    for x, y in ((a, b), (b, a))
                )
            answers.append((Column.MEMBER, dict.fromkeys(firsts, Column.MEMBER)))
        options = (Option(label, self._choices.with_columns(columns)) for label, columns in answers)
        return Doubt(topic, tuple(options), self._table.line_of(firsts[0]))

    def _may_be_half_a_name(self, at: int) -> bool:
        return not column_headed(self._table.heading(at)) and any(" " not in cell for cell in self._cells[at])

    def _filled(self, *kinds: Column) -> list[int]:
        return sorted(at for at, kind in self._known.items() if kind in kinds and self._cells[at])

    def _words(self, name: Name) -> set[str]:
        return {word for at in name for cell in self._cells[at] for word in cell.replace(",", " ").split()}

    def _likeness_to_names(self, at: int) -> tuple[bool, int, bool]:
        cells = self._cells[at]
        is_like_clubs = shapes.repeat(cells) or shapes.are_named_like_clubs(cells)
        return not is_like_clubs, len(cells), not shapes.are_single_words(cells)
