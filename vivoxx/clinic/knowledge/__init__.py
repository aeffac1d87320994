"""What a clinic's agent answers from: its pages, their index, and the questions that they did not answer.
`search` does the matching, and this package keeps it fed."""

from vivoxx.clinic.knowledge.index import Knowledge
from vivoxx.clinic.knowledge.pages import PageText, put_page

__all__ = ["Knowledge", "PageText", "put_page"]
