"""What a phrase means, and which of the clinic's passages answers it.
A small embedding model runs in this process, so routine turns need no gateway."""

from vivoxx.clinic.search.intents import Examples
from vivoxx.clinic.search.library import Library
from vivoxx.clinic.search.pages import Page, split_page
from vivoxx.clinic.search.searcher import Searcher

__all__ = ["Examples", "Library", "Page", "Searcher", "split_page"]
