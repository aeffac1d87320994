"""The HTTP API and the caller's page: routes, rooms and their dispatch, and the chores that run in the background.

`python -m vivoxx.api` serves it. It is the only process that touches stored data.
"""

from vivoxx.api.app import create_app

__all__ = ["create_app"]
