"""The odds that a claim is a bluff, as the hints and the coach state them.

The hard bot's belief supposes that a rival has one of a few styles, so it is too sure of itself.
`python -m tools.power.odds` fits the correction here to a field with many other styles.
"""

from math import exp, log
from operator import mul

from webapp.games.power.bots import certainties
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.moves import Character
from webapp.games.power.state import Claim
from webapp.games.power.view import View

#: In log-odds, for each of `signs`.
WEIGHTS = (0.41, 0.42, -0.22, 0.15, -0.77, -1.21, 0.2, -0.12)
#: Only what is certain may be 0% or 100%.
_SUREST = 0.99
_CLAIMED = (Character.BANKER, Character.POLITICIAN, Character.CEO, Character.BUSINESSMAN)


def bluff_odds(view: View, claim: Claim) -> float:
    belief = Belief.about(view, claim.seat)
    holding = {claim.character in hand for hand in belief.hands}
    if len(holding) == 1:
        return float(False in holding)
    odds = 1 / (1 + exp(-sum(map(mul, WEIGHTS, signs(view, claim, belief)))))
    return min(max(odds, 1 - _SUREST), _SUREST)


def signs(view: View, claim: Claim, belief: Belief) -> list[float]:
    """The belief, the character, and whether the claimant has one card or one rival."""
    holds = min(max(belief.holds(claim.character), 1e-4), 1 - 1e-4)
    doubt = log((1 - holds) / holds)
    return [
        doubt,
        max(doubt + 1, 0),  # Its doubts deserve more weight than its trust.
        *(claim.character is card for card in _CLAIMED),
        view.players[claim.seat].live == 1,
        len(certainties.rivals(view)) == 1,
    ]
