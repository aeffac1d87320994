"""Fetches the models and the LiveKit server from their publishers, and converts them.
Each converter is a module with `convert(source, target)`, imported only when it has work to do."""

from vivoxx.ops.models.fetching import fetch_all, notices

__all__ = ["fetch_all", "notices"]
