"""Cuts a clinic's Markdown page into passages that can be spoken as they stand."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Page:
    id: str
    language: str
    title: str
    markdown: str


def split_page(page: Page) -> list[str]:
    return [" ".join(block.split()) for block in page.markdown.split("\n\n") if block.strip() and block[0] != "#"]
