"""Turns a clinic's Markdown, text, HTML, PDF and Word files into Markdown.
Each is read in a process of its own, so that a heavy one neither slows a call nor outlasts its limits."""

from vivoxx.clinic.documents.reading import MAX_FILE_BYTES, MAX_PAGE_CHARS, Document, read_document

__all__ = ["MAX_FILE_BYTES", "MAX_PAGE_CHARS", "Document", "read_document"]
