"""Yes and no. A yes is a turn in which every word is known to agree or to be harmless; all else is something less."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from vivoxx.language.mentions import Mentions
from vivoxx.language.phrases import Phrases
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word

Verdict = Literal["yes", "no", "unsure"]
Role = Literal["unsure", "echoes", "requests", "no", "changes", "negates", "yes", "harmless", "leads_on"]
QuestionRole = Literal["risky", "asks_freely", "asks", "topic", "plain"]

_SAYS_MORE = (None, "changes", "unsure", "other_action")
_AGREES = ("yes", "action")
_HARMLESS = ("harmless", "leads_on", "echoes", "requests")


class Answer(NamedTuple):
    verdict: Verdict | None
    question: str = ""
    """A separate question or request that came with a yes or a no."""
    is_plain: bool = False
    """A yes or a no and nothing more: no correction, question or unknown word."""


class AnswerWords(WordList):
    roles: dict[Role, Listed]
    actions: dict[str, Listed]
    """By intent: what agrees to that action, and to no other."""
    questions: dict[QuestionRole, Listed]


class Answers:
    def __init__(self, listed: AnswerWords, mentions: Mentions) -> None:
        self._mentions = mentions
        self._questions = Phrases(listed.questions.items())
        self._phrases = Phrases[str]([*listed.actions.items(), *listed.roles.items()])
        self._actions = listed.actions.keys()

    def read(self, text: str, words: Sequence[Word], action: str) -> Answer:
        roles = [self._role(label, action) for label in self._phrases.label(words)]
        asks_from = self._question_start(words, roles)
        verdict = self._verdict(words[:asks_from], roles[:asks_from])
        if asks_from == len(words):
            return Answer(verdict, is_plain=verdict in ("yes", "no") and set(roles).isdisjoint(_SAYS_MORE))
        question = text[words[asks_from].start :].strip()
        if verdict == "no" or self._only_seeks_information(words[asks_from:], roles[asks_from:]):
            return Answer(verdict, question if verdict else "")
        whole = self._verdict(words, roles)
        if verdict and whole != "no":  # A yes, and a question that may change something.
            return Answer("unsure", question)
        return Answer(None if whole == "yes" else whole)

    def _role(self, label: str | None, action: str) -> str | None:
        if label in self._actions:
            return "action" if label == action else "other_action"
        return label

    def _verdict(self, words: Sequence[Word], roles: Sequence[str | None]) -> Verdict | None:
        heard = set(roles)
        agrees = not heard.isdisjoint(_AGREES)
        if "unsure" in heard:
            opens_with_no = roles[0] == "no" and words[0].pause and not agrees  # "No, wait."
            return "no" if opens_with_no else "unsure"
        if heard & {"no", "changes"} or ("negates" in heard and (agrees or None not in heard)):
            return "no"
        if None in heard and self._mentions.find(words, expected=True):
            return "no"
        if not agrees:
            return None
        if heard & {None, "other_action"}:
            return "unsure" if next(role for role in roles if role not in _HARMLESS) in _AGREES else None
        # "Could you book it?" asks for the action. Any other question is an echo.
        is_echo = "action" not in heard if "requests" in heard else any(word.pause == "?" for word in words)
        return "unsure" if is_echo or "echoes" in heard or roles[-1] == "leads_on" else "yes"

    def _question_start(self, words: Sequence[Word], roles: Sequence[str | None]) -> int:
        """Where the first question begins that is more than an echo such as "Is that right?"."""
        for found in self._questions.find(words):
            start = found.start
            may_begin = start == 0 or words[start - 1].pause or roles[start - 1] in ("no", *_AGREES, *_HARMLESS)
            is_an_answer = roles[start] in ("yes", "no", "unsure", "negates") and None not in roles[start : found.end]
            opens = found.meaning in ("asks", "asks_freely") and may_begin and not is_an_answer
            if opens and _clause_has_unknown_word(words, roles, start):
                while start and roles[start - 1] == "leads_on":
                    start -= 1
                return start
        return len(words)

    def _only_seeks_information(self, words: Sequence[Word], roles: Sequence[str | None]) -> bool:
        if any(mention.facts.keys() - {"is_open"} for mention in self._mentions.find(words, expected=True)):
            return False
        labels = self._questions.label(words)
        if "risky" in labels or not {"topic", "asks_freely"} & set(labels):
            return False
        is_free = False
        for word, label, role in zip(words, labels, roles, strict=True):
            is_free |= label == "asks_freely"
            if label is None and role not in ("yes", *_HARMLESS) and not (is_free and role is None):
                return False
            is_free &= not word.pause
        return True


def _clause_has_unknown_word(words: Sequence[Word], roles: Sequence[str | None], start: int) -> bool:
    """Without one, the clause only looks like a question: "I would like that"."""
    end = next((index for index in range(start, len(words)) if words[index].pause or roles[index] is None), start)
    return roles[end] is None
