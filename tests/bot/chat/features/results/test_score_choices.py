"""The scores on a match's buttons."""

from itertools import product

import pytest
from markupsafe import Markup

from bot.wording.score_choices import Offering
from core.match_rules import MatchRules
from core.model import Score


@pytest.mark.parametrize("best_of", range(2, 10))
def test_every_score_on_offer_is_one_that_the_match_can_have(best_of):
    for draws, needs_winner, replays_draws in product((False, True), repeat=3):
        match_rules = MatchRules(
            best_of=best_of, draws=draws, needs_winner=needs_winner, replays_draws=replays_draws
        )
        offering = Offering(match_rules, (Markup("Ana"), Markup("Ben")), as_chess=False)
        waiting, seen = [None], set()
        while waiting:
            offer = offering.at(waiting.pop())
            assert any(offer.usual)
            for report in {report for row in (*offer.usual, *offer.rare) for report in row} - seen:
                assert match_rules.checked(report) == report
                seen.add(report)
                if isinstance(report, Score) and report.drawn < 3:
                    waiting.append(report)
