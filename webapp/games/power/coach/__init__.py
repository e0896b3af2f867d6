"""POWER's coach."""

from webapp.games.coaching import Coach
from webapp.games.power.coach import redeal, report

COACH = Coach(study=report.study, summary=report.summary, redeal=redeal.redeal)
