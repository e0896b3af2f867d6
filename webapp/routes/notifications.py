"""Turning this phone's notifications on and off."""

from flask import Blueprint

routes = Blueprint("notifications", __name__)
