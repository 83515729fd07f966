"""/export pdf, /export png and /berger in the chat."""

import re

from bot.documents.printing import sending
from core.formats.trf import read_trf
from tests.support.club import NAMES
from tests.support.pdfs import paper_of, text_of

A4, LETTER = (595, 842), (612, 792)


def last_file(club):
    return club.group.documents[-1]


async def test_the_pairings_come_at_once_with_buttons_to_the_rest(club):
    await club.begin("swiss", guests=NAMES[:4])
    await club.say("Ana", "/export pdf")
    assert last_file(club).name.endswith("-pairings.pdf")
    assert paper_of(last_file(club).content) == A4
    await club.tap("Ana", club.group.last, "Letter")
    await club.tap("Ana", club.group.last, "Result slips")
    assert paper_of(last_file(club).content) == LETTER
    assert "Board 2" in text_of(last_file(club).content)
    assert "no document “bracket”; ask for one of these: pairings" in await club.say(
        "Ana", "/export pdf bracket"
    )
    assert "There is no round “7”" in await club.say("Ana", "/export png names 7")


async def test_the_final_post_offers_a_picture_to_share(club):
    await club.begin(guests=NAMES[:2])
    await club.play_round()
    await club.say("Olga", "/finish")
    await club.tap("Ana", club.group.find("is over"), "Files")
    await club.tap("Ana", club.group.last, "Picture")
    assert last_file(club).name.endswith("-poster.png")
    assert last_file(club).content.startswith(b"\x89PNG")


async def test_two_stages_are_printed_together(club):
    await club.begin(guests=NAMES[:2], options="next=manual cut=2")
    await club.play_round()
    await club.say("Olga", "/next")
    await club.say("Olga", "/export png")
    assert last_file(club).name.endswith("-bracket.png")
    await club.say("Olga", "/export pdf standings")
    text = text_of(last_file(club).content)
    assert "Overall ranking" in text
    assert "Round robin Place Name" in text


async def printed(club, command):
    before = len(club.group.documents)
    answer = await club.say("Olga", command)
    assert len(club.group.documents) == before + 1, answer
    return text_of(last_file(club).content)


async def test_the_first_stage_is_printed_by_round_after_a_cut(club):
    await club.begin(guests=NAMES[:2], options="next=manual cut=2")
    await club.play_round()
    await club.say("Olga", "/next")
    assert "Pairings · Round robin · Round 1" in await printed(club, "/print pairings 1")
    assert "Round 1" not in await printed(club, "/print slips")
    await club.tap("Olga", club.group.last, "Round robin")
    assert "Round robin · Round 1" in text_of(last_file(club).content)


async def test_the_entry_list_and_the_rules_are_printed_during_the_signup(club):
    await club.say("Olga", "/new swiss cap=3 next=manual")
    roster = b"First name,Last name\nAna,Zapata\nZoe,Abad\nMia,Moro\nBen,Young\n"
    club["Olga"].upload(club.group, "list.csv", roster, caption="/add")
    await club.settle()
    await club.tap("Olga", club.group.last, "Add them")
    await club.say("Olga", "/report место=Москва fechas=2026-09-12 2026-09-13 Time control=90+30")
    await club.say("Olga", "/export")
    await club.tap("Olga", club.group.last, "Entry list")
    text = text_of(last_file(club).content)
    assert "1 Abad, Zoe 2 Moro, Mia 3 Zapata, Ana Waiting list 1 Young, Ben" in text
    assert re.search("Москва · .*12 Sep.* – .*13 Sep", text)
    await club.tap("Olga", club.group.last, "Rules")
    assert "90+30" in text_of(last_file(club).content)
    assert "hasn't started yet" in await club.say("Olga", "/print slips")
    await club.say("Olga", "/begin")
    assert re.search("Opponent Abad, Zoe .* Moro, Mia .* Zapata, Ana", await printed(club, "/print by name"))
    await club.say("Olga", "/export trf")
    surnames = {each.details.surname for each in read_trf(last_file(club).content).stage.entrants}
    assert surnames == {"Abad", "Moro", "Zapata"}
    assert "Москва" in await printed(club, "/print poster")


async def test_a_signup_has_its_squads_and_leaves_the_last_event_its_files(club):
    await club.begin(guests=NAMES[:2])
    await club.play_round()
    await club.say("Olga", "/finish")
    await club.say("Olga", "/new teams boards=2")
    await club.say("Olga", "/add Rooks: Zed, Abe\nPawns: Cy, Di")
    assert "Pawns 1 Cy 2 Di Rooks 1 Zed 2 Abe" in await printed(club, "/print entry list")
    assert NAMES[0] in await printed(club, "/export standings")


async def test_the_words_on_the_buttons_can_be_typed(club):
    await club.begin("knockout", guests=NAMES[:2], options="")
    typed = {"pdf таблица": "-standings.pdf", "excel": ".xlsx", "Games (CSV)": "-games.csv"}
    for words, ending in (typed | {"pdf cuadro carta": "-bracket.pdf"}).items():
        await club.say("Olga", f"/export {words}")
        assert last_file(club).name.endswith(ending)
    assert paper_of(last_file(club).content) in (LETTER, LETTER[::-1])


async def test_berger_tables_need_no_event_and_come_on_the_local_paper(club):
    await club.say("Olga", "/timezone America/Chicago")
    await club.say("Ana", "/berger 5")
    assert (last_file(club).name, paper_of(last_file(club).content)) == ("berger-5.pdf", LETTER)
    await club.tap("Ana", club.group.last, "Double round robin")
    assert "10 2 – 4 1 – 5 3" in text_of(last_file(club).content)
    assert "from 3 to 16" in await club.say("Ana", "/berger 17")


async def test_a_file_that_cannot_be_made_is_apologised_for(club, monkeypatch):
    def out_of_memory(*_arguments, **_options):
        raise MemoryError

    monkeypatch.setattr(sending, "blank_tables", out_of_memory)
    club.expected_log_errors = 1
    assert "failed on my side" in await club.say("Ana", "/berger")
