"""Refusals about an event's rules and its entry list."""

from difflib import get_close_matches

from markupsafe import Markup

from bot.app.model import refusals as no
from bot.app.model.events import State
from bot.app.model.screens import Screen
from bot.chat.features.entries.payloads import AddGuests, Join
from bot.chat.features.rounds.payloads import Finish
from bot.chat.ui.buttons import button, screen
from bot.chat.ui.refusals import sentences, words
from bot.wording.formats import format_name
from bot.wording.options import accepted
from bot.wording.text import _, all_listed, echoed, n_, named, titled
from core import options
from core.limits import MAX_RATING, MIN_ENTRANTS
from core.pairing import FORMATS

_MOST_SUGGESTED = 3

sentences(
    {
        no.NobodyNamed: lambda: _(
            "A deputy needs an account; send /deputy with a joined member's name, or as a reply to them."
        ),
        options.PointsDoNotSuitAcceleration: lambda: _(
            "Acceleration needs a win worth two draws and a loss worth 0; use 1-½-0 or 2-1-0 with it."
        ),
        no.RoundsFixedByAcceleration: lambda: _(
            "Acceleration depends on the number of rounds, so that is fixed; /finish ends the event early."
        ),
    }
)


@words.register
def _too_many_events(error: no.TooManyEvents) -> Markup:
    return _(
        "This chat has {limit} open events, the most it can; finish or cancel one from /events.",
        limit=error.limit,
    )


@words.register
def _unknown_format(error: options.UnknownFormat) -> Markup:
    return _(
        "{word} is not a format that I know; choose from {formats}.",
        word=echoed(error.word),
        formats=", ".join(FORMATS),
    )


@words.register
def _unknown_option(error: options.UnknownOption) -> Markup:
    near = get_close_matches(error.option.lower(), ("name", *error.known), _MOST_SUGGESTED, cutoff=0.5)
    if not near:
        return _(
            "{option} is not an option that I know; /set alone has them all as buttons.",
            option=echoed(error.option),
        )
    return _(
        "{option} is not an option that I know; did you mean {near}?",
        option=echoed(error.option),
        near=", ".join(near),
    )


@words.register
def _foreign_option(error: options.OptionOfAnotherFormat) -> Markup:
    return _(
        "The option {option} doesn't apply to the format {format}; leave it out.",
        option=echoed(error.option),
        format=format_name(error.format),
    )


@words.register
def _bad_option_value(error: options.BadOptionValue) -> Markup:
    return _(
        "{value} won't do for {option}; it takes {what}.",
        value=echoed(error.value),
        option=error.option,
        what=accepted(error.option),
    )


@words.register
def _stray_words(error: no.StrayWords) -> Markup:
    return _(
        "{words} is not an option; write option=value, as in <code>/set time=5+3</code>.",
        words=echoed(error.words),
    )


@words.register
def _fixed(error: no.FixedAtTheStart) -> Markup:
    return _(
        "The option {option} can't change once play has started; /undo the start first, or use /new.",
        option=error.option,
    )


@words.register
def _rounds_opened(error: no.RoundsAlreadyOpened) -> Markup:
    return _(
        "Round {round} is already open; choose at least that many rounds, or /finish.", round=error.opened
    )


@words.register
def _bad_name(error: no.BadName) -> Markup:
    return _("A name needs 1 to {limit} visible characters; try another.", limit=error.limit)


@words.register
def _bad_rating(error: no.BadRating) -> Markup:
    return _(
        "{text} is not a rating; give a whole number up to {most}, such as 1650.",
        text=echoed(error.text),
        most=MAX_RATING,
    )


@words.register
def _bad_number(error: no.BadNumber) -> Markup:
    return _(
        "{text} won't do; give a number from {low} to {high}.",
        text=echoed(error.text),
        low=error.lowest,
        high=error.highest,
    )


@words.register
def _event_full(error: no.EventFull) -> Markup:
    return _("That format takes {limit} players at most; split the field, or see /plan.", limit=error.limit)


@words.register
def _no_late_entry(error: no.NoLateEntry) -> Markup:
    if error.last_round:
        return _("The last round is already paired, so nobody can enter now; wait for the next event.")
    if error.has_vacancy:
        return _("This round robin has just one vacant number; add one player.")
    return _(
        "This round robin has no vacant number; to add a player, an organiser must /undo every result and the"
        " start, and the pairings may change."
    )


@words.register
def _not_enough(error: no.NotEnoughEntrants) -> Screen:
    event = error.event
    if event.has_started:
        text = _("Too few players are left for another round; bring somebody back under Manage, or /finish.")
        return screen(text, [button(_("🏁 Finish now"), Finish(in_round=error.after_round), event)])
    text = n_(
        "It takes at least {least} players and the list has {n} name; tap Join, or add guests with /add.",
        "It takes at least {least} players and the list has {n} names; tap Join, or add guests with /add.",
        error.count,
        least=MIN_ENTRANTS,
    )
    return screen(text, [button(_("Join"), Join(), event), button(_("➕ Add guests"), AddGuests(), event)])


@words.register
def _not_entered(error: no.NotEntered) -> Screen | Markup:
    event = error.event
    name = titled(event.name)
    if event.state is State.SIGNUP:
        return screen(
            _("You are not on the list for {event}; tap Join to play.", event=name),
            [button(_("Join"), Join(), event)],
        )
    return _(
        "You are not playing in {event}; /standings shows who is.",
        event=name,
    )


@words.register
def _no_such_player(error: no.NoSuchPlayer) -> Markup:
    if error.candidates:
        names = all_listed(named(player.name) for player in error.candidates)
        if error.are_guesses:
            return _(
                "Nobody on the list is called {name}; did you mean {names}?",
                name=echoed(error.name),
                names=names,
            )
        return (
            _("{name} could be {names}; which do you mean?", name=echoed(error.name), names=names)
            if error.candidates[1:]
            else _("By {name}, do you mean {names}?", name=echoed(error.name), names=names)
        )
    return _(
        "Nobody on the list is called {name}; /standings or the sign-up card shows the players.",
        name=echoed(error.name),
    )


@words.register
def _which_person(error: no.WhichPerson) -> Markup:
    return _(
        "The club knows more than one {name}, so nobody is added yet. Which is it?", name=named(error.name)
    )


@words.register
def _played_together(error: no.PlayedTogether) -> Markup:
    return _(
        "{first} and {second} were both in {event}, so they can't be one person.",
        first=named(error.first.name),
        second=named(error.second.name),
        event=titled(error.event_name),
    )


@words.register
def _nobody_to_merge(error: no.NobodyToMerge) -> Markup:
    return _(
        "The club doesn't know two people by {text}. Give both whole names: <code>/merge Ben, Benny</code>",
        text=echoed(error.typed),
    )


@words.register
def _may_be_playing(error: no.MayBePlaying) -> Markup:
    return _(
        "A guest called {name} is playing already. An organiser is asked whether that is you.",
        name=named(error.guests[0].name),
    )


@words.register
def _bad_time_control(error: no.BadTimeControl) -> Markup:
    return _(
        "{text} is not a time control that I can read; try <code>/plan 12 5+3</code>.",
        text=echoed(error.text),
    )
