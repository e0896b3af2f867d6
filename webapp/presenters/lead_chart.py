"""The picture of one rival's lead over another, from a table's first game to its latest."""

from webapp.presenters.parts import Model
from webapp.tables.standings.ledger import Ledger

_WIDTH, _HEIGHT = 300, 100


class LeadChart(Model, frozen=True):
    #: Whose lead is drawn upwards, and whose downwards.
    above: str
    below: str
    games: int
    lead: int
    box: str
    #: The area between the lead and level, and the two halves that it is coloured by.
    area: str
    upper: str
    lower: str
    level: str


def lead_chart(ledger: Ledger, first: str, second: str) -> LeadChart:
    leads = [lead for _, lead in ledger.leads]
    # A little of each side always shows, so that level does not pass for the picture's edge.
    reach = max(1, *map(abs, leads))
    top, bottom = max(*leads, reach / 4), min(*leads, -reach / 4)

    def height(lead: int) -> int:
        return round((top - lead) * _HEIGHT / (top - bottom))

    level = height(0)
    points = (f"{games * _WIDTH // ledger.games} {height(lead)}" for games, lead in ledger.leads)
    return LeadChart(
        above=first,
        below=second,
        games=ledger.games,
        lead=leads[-1],
        box=f"0 0 {_WIDTH} {_HEIGHT}",
        area=f"M{' '.join(points)}V{level}Z",
        upper=f"M0 0H{_WIDTH}V{level}H0Z",
        lower=f"M0 {level}H{_WIDTH}V{_HEIGHT}H0Z",
        level=f"M0 {level}H{_WIDTH}",
    )
