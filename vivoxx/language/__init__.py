"""Words to values and back: dates, times, numbers, names, yes and no, and the spoken form of written text."""

from vivoxx.language.words import fold

__all__ = ["fold"]
