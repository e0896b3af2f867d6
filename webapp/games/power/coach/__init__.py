"""POWER's coach."""

from webapp.games.coaching import Coach
from webapp.games.power.coach import calls, redeal

COACH = Coach(study=calls.study, summary=calls.summary, redeal=redeal.redeal)
