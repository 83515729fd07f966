"""/export xlsx and /export csv."""

import io

import openpyxl

from tests.support.club import NAMES


async def workbook(club):
    await club.say("Olga", "/export xlsx")
    book = openpyxl.load_workbook(io.BytesIO(club.group.documents[-1].content))
    return {sheet.title: list(sheet.values) for sheet in book}


async def test_groups_and_their_final_are_in_one_workbook_and_one_csv(club):
    await club.begin("roundrobin groups=2 advance=1", guests=["=1+1", *NAMES[1:4]])
    for command in ("/result 1 1-0, 2 1-0", "/next", "/result 1 0-1"):
        await club.say("Olga", command)
    sheets = await workbook(club)
    assert list(sheets) == [
        *("Overall ranking", "Standings · Groups", "Crosstable · Group A", "Crosstable · Group B"),
        *("Standings · Knockout", "Games", "Players"),
    ]
    assert sheets["Crosstable · Group A"][1:] == [(1, "=1+1", "×", 1, 1), (2, "Dev", 0, "×", 0)]
    assert sheets["Games"][0][:3] == ("Stage", "Group", "Round")
    assert sheets["Games"][-1][:3] == (2, None, "Final")

    await club.say("Olga", "/export csv")
    lines = club.group.documents[-1].content.decode("utf-8-sig").splitlines()
    assert lines[0] == "Stage,Group,Rank,No,Name,Points,SB,Played,Won,Drawn,Lost,R1"
    assert [line[0] for line in lines[1:]] == list("221111")


async def test_goals_are_text_that_no_spreadsheet_takes_for_a_time(club):
    await club.begin("roundrobin goals=yes points=3-1-0", guests=NAMES[:2])
    await club.say("Olga", "/result 1 3:1")
    assert (await workbook(club))["Games"] == [
        ("Round", "Board", "First", "Second", "Result", "Points: First", "Points: Second"),
        (1, 1, "Ana", "Ben", "3:1", 3, 0),
    ]
