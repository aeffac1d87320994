"""The turns of an agent whose task is the desk's report: a reading tool whose facts persist.
Each turn changes a part of one typed query, and the screen and the speech are both made from its one result."""

from vivoxx.dialogue.inquiry.display import view_of
from vivoxx.dialogue.inquiry.turns import answer, is_one_question, take_in

__all__ = ["answer", "is_one_question", "take_in", "view_of"]
