"""Election's coach. It samples nothing, so the same game always gets the same report."""

from webapp.games.coaching import Coach
from webapp.games.election.coach import redeal, report

COACH = Coach(study=report.study, summary=report.summary, redeal=redeal.redeal)
