"""Who counts as what."""

from bot.app.model import refusals as no
from bot.chat.feature import help_entries
from bot.chat.routing import routes
from bot.chat.ui.callbacks import KINDS
from bot.chat.ui.payloads import ChooseEvent, ChoosePerson, RepeatInEvent
from tests.support.club import NAMES


async def test_a_group_admin_organises_from_the_moment_of_promotion(club):
    await club.say("Ana", "/new roundrobin")
    assert "ask Ana or an admin" in await club.say("Ben", "/add Guest")
    club.group.promote(club["Ben"])
    assert "Added 1 guest" in await club.say("Ben", "/add Guest")
    club.group.demote(club["Ben"])
    await club.wait(61)
    assert (await club.say("Ben", "/add Other")).refusal is no.NotAnOrganiser


async def test_nobody_gains_rights_when_the_admin_list_fails(club):
    await club.say("Ana", "/new roundrobin")
    club.telegram.fail("getChatAdministrators", "500")
    assert "who the group's admins are, so please try again" in await club.say("Olga", "/add Guest")
    assert not club.rows("SELECT 1 FROM entrant")
    assert "Added 1 guest" in await club.say("Olga", "/add Guest")


async def test_an_anonymous_admin_types_commands_and_can_name_themselves(club):
    club.group.promote(club["Ana"], anonymous=True)
    await club.say("Ana", "/new roundrobin")
    card = club.group.last
    await club.say("Ana", "/add Ben")
    assert "can't tell who" in await club.say("Ana", "/join")
    await club.tap("Ana", card, "Join")
    assert "/deputy" in await club.tap("Ana", card, "Start")
    await club.say("Ana", "/deputy Ana")
    await club.tap("Ana", card, "Start")
    await club.say("Ana", "/result 1 =")
    assert "entered by an admin" in club.round.text
    assert club.rows("SELECT name FROM account") == [("Ana",)]


async def test_a_channel_is_nobody(club):
    await club.begin(guests=NAMES[:2])
    assert (await club.say("Ben", "/undo", as_channel="News")).refusal is no.NotAnOrganiser
    assert "can't tell who" in await club.say("Ben", "/new simple", as_channel="News")
    assert "Only Ana, Ben or an organiser" in await club.say("Ben", "/result 1 =", as_channel="News")


async def test_menus_differ_by_scope_and_offer_only_real_commands(club):
    club.group.add(club["Ana"])
    member, admin = (club.telegram.menu(club[name], club.group) for name in ("Ana", "Olga"))
    private = club.telegram.menu(club["Ana"], club["Ana"].private)
    assert set(member) < set(admin) == set(private)
    assert (len(member), len(admin)) == (8, 12)
    assert sorted(e.command for e in help_entries()) == sorted(
        {*routes.COMMANDS, *routes.EVENT_COMMANDS} - {"start"}
    )
    assert "manage" in admin.keys() - member.keys()


def test_every_button_has_a_route():
    assert {*routes.BUTTONS, ChooseEvent, ChoosePerson, RepeatInEvent} == set(KINDS.values())
