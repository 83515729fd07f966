"""Players' details. They belong to the person, so the club has them at the next event too."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from bot.storage.journal import JournalledStore
from bot.storage.sql import AMONG
from core.details import NO_DETAILS, BirthDate, Details, Sex
from core.model import Entrant, EntrantId


def details_from(stored: str | None) -> Details:
    """A team has no person, and so None."""
    if stored is None or stored == "{}":
        return NO_DETAILS
    known = json.loads(stored)
    born, sex = known.pop("born", None), known.pop("sex", None)
    return Details(**known, born=born and BirthDate.from_iso(born), sex=sex and Sex(sex))


def details_json(details: Details) -> str:
    known = asdict(details) | {"born": details.born and str(details.born)}
    return json.dumps({name: value for name, value in known.items() if value}, ensure_ascii=False)


class PlayerDetails(JournalledStore):
    async def filled_in(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        known = {
            id_: details for id_, _, details in await self._known([each.id for each in entrants]) if details
        }
        return [each.with_details(known[each.id]) if each.id in known else each for each in entrants]

    async def holders(self, event_id: int, fide_ids: Sequence[int]) -> dict[int, str]:
        """The names of those in the event who have one of these ids."""
        rows = await self._sql.rows(
            f"""SELECT json_extract(details, '$.fide_id') AS fide_id, entrant.name
            FROM entrant JOIN person ON person.id = person_id
            WHERE event_id = ? AND fide_id {AMONG}""",
            [event_id, json.dumps(fide_ids)],
        )
        return {row[0]: row[1] for row in rows}

    async def set(self, details: Mapping[EntrantId, Details]) -> None:
        """In place of all that was known."""
        known = await self._known(list(details))
        await self.save({person: details[entrant] for entrant, person, _ in known})

    async def add(self, details: Mapping[EntrantId, Details]) -> None:
        """Where these say nothing, what the club already knows stays."""
        await self.save(await self.news(details))

    async def news(self, details: Mapping[EntrantId, Details]) -> dict[int, Details]:
        """What `add` would change, by person."""
        known = await self._known([entrant for entrant, new in details.items() if new])
        return {person: new for entrant, person, old in known if (new := details[entrant].over(old)) != old}

    async def _known(self, entrants: list[EntrantId]) -> list[tuple[EntrantId, int, Details]]:
        rows = await self._sql.rows(
            f"""SELECT entrant.id, person.id, details FROM entrant JOIN person ON person.id = person_id
            WHERE entrant.id {AMONG}""",
            [json.dumps(entrants)],
        )
        return [(entrant, person, details_from(stored)) for entrant, person, stored in rows]

    async def save(self, by_person: Mapping[int, Details]) -> None:
        rows = {person: {"details": details_json(details)} for person, details in by_person.items()}
        await self._journal.update_each("person", rows)
