"""Yes and no. A yes is a turn in which every word is known to agree or to be harmless; all else is something less."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from vivoxx.language.mentions import Mentions
from vivoxx.language.phrases import Phrases
from vivoxx.language.typos import Typos
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word

Verdict = Literal["yes", "no", "unsure"]
Role = Literal["unsure", "echoes", "requests", "no", "changes", "negates", "yes", "harmless", "leads_on"]
QuestionRole = Literal["risky", "asks_freely", "asks", "topic", "plain"]

_SAYS_MORE = frozenset({None, "changes", "unsure", "other_action"})
_AGREES = frozenset({"yes", "action"})
_HARMLESS = frozenset({"harmless", "leads_on", "echoes", "requests"})
_ANSWERS = frozenset({"yes", "no", "unsure", "negates"})


class Answer(NamedTuple):
    verdict: Verdict | None
    question: str = ""
    """A separate question or request that came with a yes or a no."""
    is_plain: bool = False
    """A yes or a no and nothing more: no correction, question or unknown word."""


class AnswerWords(WordList):
    roles: dict[Role, Listed]
    outright: Listed
    actions: dict[str, Listed]
    """By intent, or by several with spaces between them: what agrees to that action, and to no other."""
    questions: dict[QuestionRole, Listed]
    often_mistyped: Listed


class _Turn(NamedTuple):
    words: Sequence[Word]
    roles: Sequence[str | None]
    """None for a word that is not listed."""

    def split(self, index: int) -> tuple["_Turn", "_Turn"]:
        return _Turn(self.words[:index], self.roles[:index]), _Turn(self.words[index:], self.roles[index:])

    def first_clause_roles(self) -> Sequence[str | None]:
        return self.roles[: next((index for index, word in enumerate(self.words, 1) if word.pause), None)]


class Answers:
    def __init__(self, listed: AnswerWords, mentions: Mentions) -> None:
        self._mentions = mentions
        self._typos = Typos(listed.often_mistyped)
        self._questions = Phrases(listed.questions.items())
        self._phrases = Phrases[str]([*listed.actions.items(), *listed.roles.items()])
        self._outright = Phrases([(True, listed.outright)])
        self._actions = listed.actions.keys()

    def read(self, text: str, words: Sequence[Word], action: str) -> Answer:
        words = [word._replace(text=self._typos.mend(word.text)) for word in words]
        turn = _Turn(words, [self._role(label, action) for label in self._phrases.label(words)])
        reply, asked = turn.split(self._question_start(turn))
        verdict = self._verdict(reply)
        if (
            verdict == "yes"
            and action == "cancel"
            and not ("action" in reply.roles or self._outright.find(reply.words))
        ):
            verdict = "unsure"  # To "Shall I cancel it?", "That time suits me" means the opposite.
        if not asked.words:
            return Answer(verdict, is_plain=verdict in ("yes", "no") and _SAYS_MORE.isdisjoint(turn.roles))
        question = text[asked.words[0].start :].strip()
        if verdict == "no" or self._only_seeks_information(asked):
            return Answer(verdict, question if verdict else "")
        whole = self._verdict(turn)
        if verdict and whole != "no":  # A yes, and a question that may change something.
            return Answer("unsure", question)
        return Answer(None if whole == "yes" else whole)

    def _role(self, label: str | None, action: str) -> str | None:
        if label and label in self._actions:
            return "action" if action in label.split() else "other_action"
        return label

    def _verdict(self, turn: _Turn) -> Verdict | None:
        heard = set(turn.roles)
        if "unsure" in heard:
            is_correction = "changes" in heard and self._names_a_time(turn)
            return "no" if is_correction or _opens_with_no(turn) else "unsure"
        agrees = bool(heard & _AGREES)
        is_negated = "negates" in heard and (agrees or None not in heard)
        if heard & {"no", "changes"} or is_negated or (None in heard and self._names_a_time(turn)):
            return "no"
        if not agrees:
            return None
        if heard & {None, "other_action"}:
            return "unsure" if next(role for role in turn.roles if role not in _HARMLESS) in _AGREES else None
        return "unsure" if _is_echo(turn) or turn.roles[-1] == "leads_on" else "yes"

    def _names_a_time(self, turn: _Turn) -> bool:
        return bool(self._mentions.find(turn.words, expected=True))

    def _question_start(self, turn: _Turn) -> int:
        """Where the first question begins that is more than an echo such as "Is that right?"."""
        words, roles = turn
        for found in self._questions.find(words):
            start = found.start
            may_begin = start == 0 or words[start - 1].pause or roles[start - 1] in {"no", *_AGREES, *_HARMLESS}
            is_an_answer = roles[start] in _ANSWERS and None not in roles[start : found.end]
            opens = found.meaning in ("asks", "asks_freely") and may_begin and not is_an_answer
            if opens and _clause_has_unknown_word(turn, start):
                while start and roles[start - 1] == "leads_on":
                    start -= 1
                return start
        return len(words)

    def _only_seeks_information(self, asked: _Turn) -> bool:
        if any(mention.facts.keys() - {"is_open"} for mention in self._mentions.find(asked.words, expected=True)):
            return False
        labels = self._questions.label(asked.words)
        if "risky" in labels or not {"topic", "asks_freely"} & set(labels):
            return False
        is_free = False
        for word, label, role in zip(asked.words, labels, asked.roles, strict=True):
            is_free |= label == "asks_freely"
            if label is None and role not in {"yes", *_HARMLESS} and not (is_free and role is None):
                return False
            is_free &= not word.pause
        return True


def _opens_with_no(turn: _Turn) -> bool:
    """As in "No thanks, maybe later", unless the turn comes round to a yes."""
    return set(turn.first_clause_roles()) - _HARMLESS == {"no"} and turn.roles[-1] not in _AGREES


def _is_echo(turn: _Turn) -> bool:
    """A question only repeats what it heard, unless it asks for the action: "Could you book it?"."""
    if "echoes" in turn.roles:
        return True
    return "action" not in turn.roles if "requests" in turn.roles else any(word.pause == "?" for word in turn.words)


def _clause_has_unknown_word(turn: _Turn, start: int) -> bool:
    """Without one, the clause only looks like a question: "I would like that"."""
    words, roles = turn
    end = next((index for index in range(start, len(words)) if words[index].pause or roles[index] is None), start)
    return roles[end] is None
