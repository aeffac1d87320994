"""What staff ask about the clinic's work. Every word must be accounted for, or the question is not wholly read."""

import datetime as dt
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from babel import Locale

from sse_contract.reports import Period
from sse_contract.tools import Option
from vivoxx.language.numbers import Numbers
from vivoxx.language.periods import Facts, NoPeriod, Standpoint, Term, read_period
from vivoxx.language.phrases import Found, Phrases, Slot
from vivoxx.language.sounds import sounds_alike
from vivoxx.language.typos import Typos
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, fold, split_words, without_pauses

Objection = Literal["several", "no_period", "unknown_clinician", "beyond", "only_reads", "help"]

SINGLE_PARTS = ("clinician", "visit_type", "status", "grouping")
PERIOD_FACTS = frozenset({"when", "link", "clock", "from", "before"})
FOCUSES = ("average", "longest", "shortest", "fewest", "earliest", "latest", "most", "any")
"""Of several, the first counts: "how long on average"."""
VAGUE = ("any", "expected")
"""These give way to what is more exact: "how many of those who are coming are late"."""
CORRECTION: Facts = {"cue": "correction"}
SOUNDS_THE_SAME = 0.8
LONGEST_ENDING = 2
MAX_WORDS = 60


class InquiryWords(WordList):
    titles: Listed
    """What may come before a clinician's name."""
    interjections: Listed
    """At the start or before a comma, these correct what was said, whatever else they mean."""
    meanings: dict[str, Listed]
    """By what they say, as `name=value` with spaces between. Of equal phrases, the first listed wins."""


@dataclass(frozen=True)
class Inquiry:
    parts: Mapping[str, str] = field(default_factory=dict)
    """A query's parts, with `relation` and `minutes` for its threshold. `any` takes one back."""
    subjects: frozenset[str] = frozenset()
    cues: frozenset[str] = frozenset()
    """How it stands to the question before it: `follow_up`, `afresh`, `again`, and so on."""
    period: Period | None = None
    period_ahead: Period | None = None
    """If a bare "Friday" is the next one."""
    is_whole: bool = True
    """No word was left unread."""


class Inquiries:
    def __init__(self, code: str, listed: InquiryWords, numbers: Numbers) -> None:
        self._numbers = numbers
        self._titles = frozenset(map(fold, listed.titles))
        self._interjections = frozenset(map(fold, listed.interjections))
        meanings = [(_facts(key), phrases) for key, phrases in listed.meanings.items()]
        self._phrases = Phrases[Facts]([*meanings, ({}, listed.titles)], _slots(Locale.parse(code)))
        spelt = " ".join(re.sub(r"<\w+>", " ", phrase) for _, phrases in meanings for phrase in phrases)
        self._vocabulary = frozenset(fold(spelt).split())
        self._typos = Typos(self._vocabulary)

    def read(
        self, text: str, now: dt.datetime, current: Period | None, options: Mapping[str, Sequence[Option]]
    ) -> Inquiry | Objection:
        words = self._numbers.join(split_words(text))
        if len(words) > MAX_WORDS:
            return "several"
        terms = self._terms(words, options)
        if objections := [term.meaning["objection"] for term in terms if "objection" in term.meaning]:
            return next(one for one in ("only_reads", "unknown_clinician", "beyond", "help") if one in objections)
        is_whole = sum(term.end - term.start for term in terms) == len(words)
        return _inquiry(_corrected(terms), Standpoint(now, current, looks_ahead=False), is_whole=is_whole)

    def _terms(self, words: Sequence[Word], options: Mapping[str, Sequence[Option]]) -> list[Term]:
        """The longest wins. After a title a name comes first, as a clinician may be called Long or May."""
        mended = without_pauses([self._mended(word) for word in words])
        terms: list[Term] = []
        index = 0
        while index < len(words):
            has_title = index > 0 and words[index - 1].text in self._titles
            listed = next(iter(self._phrases.at(mended, index)), None)
            if listed and listed.end == index + 1 and self._interjects(words, index):
                listed = Found(CORRECTION, index, index + 1, {})
            name = self._clinician(words, index, options["clinician"], by_sound=has_title and not listed)
            found = (name if has_title else None, listed, name, _visit_type(words, index, options["visit_type"]))
            term = max(filter(None, found), key=lambda one: one.end, default=None)
            if term is None and has_title:
                term = Found({"objection": "unknown_clinician"}, index, index + 1, {})
            terms += [term] if term else []
            index = term.end if term else index + 1
        return terms

    def _mended(self, word: Word) -> Word:
        return word if word.text in self._vocabulary else word._replace(text=self._typos.mend(word.text))

    def _interjects(self, words: Sequence[Word], index: int) -> bool:
        is_apart = index == 0 or bool(words[index - 1].pause and words[index].pause)
        return is_apart and words[index].text in self._interjections

    def _clinician(
        self, words: Sequence[Word], start: int, options: Sequence[Option], *, by_sound: bool
    ) -> Term | None:
        """The one whom a run of words names. Two who share a family name need a given name too."""
        left, end = list(options), start
        while end < len(words) and (fitting := [one for one in left if self._is_called(one, words[end], by_sound)]):
            left, end, by_sound = fitting, end + 1, False
        if end == start:
            return None
        return Found(
            {"clinician": left[0].id} if len(left) == 1 else {"objection": "unknown_clinician"}, start, end, {}
        )

    def _is_called(self, option: Option, word: Word, by_sound: bool) -> bool:
        names = set(fold(" ".join((option.label, *option.aliases))).split()) - self._titles
        said = {word.text, word.text.removesuffix("s")}
        if by_sound and said.isdisjoint(names):
            return any(sounds_alike(one, name) >= SOUNDS_THE_SAME for one in said for name in names)
        return not said.isdisjoint(names)


def _inquiry(terms: Sequence[Term], standpoint: Standpoint, *, is_whole: bool) -> Inquiry | Objection:
    def said(name: str) -> list[str]:
        return list(dict.fromkeys(term.meaning[name] for term in terms if name in term.meaning))

    exact = {name: [one for one in said(name) if one not in VAGUE] for name in SINGLE_PARTS}
    minutes = [term.values.get("n", 1) * int(term.meaning["minutes"]) for term in terms if "minutes" in term.meaning]
    if len(minutes) > 1 or any(len(values) > 1 for values in exact.values()):
        return "several"
    parts = {name: values[0] for name in (*SINGLE_PARTS, "threshold") if (values := exact.get(name) or said(name))}
    parts |= {"focus": min(said("focus"), key=FOCUSES.index)} if said("focus") else {}
    parts |= {"minutes": str(minutes[0])} if minutes else {}
    parts |= {"relation": said("relation")[0]} if said("relation") else {}
    try:
        periods = [read_period(terms, standpoint._replace(looks_ahead=ahead)) for ahead in (False, True)]
    except NoPeriod:
        return "no_period"
    is_whole = is_whole and ("relation" not in parts or "minutes" in parts)
    return Inquiry(parts, frozenset(said("subject")), frozenset(said("cue")), periods[0], periods[1], is_whole)


def _corrected(terms: Sequence[Term]) -> list[Term]:
    """After "no" or "I mean", a part replaces the same part before it."""
    kept: list[Term] = []
    correctable: list[Term] = []
    for term in terms:
        if term.meaning == CORRECTION:
            correctable = list(kept)
        replaced = [one for one in correctable if _kinds(one) & _kinds(term)]
        kept = [*(one for one in kept if one not in replaced), term]
    return kept


def _kinds(term: Term) -> set[str]:
    named = term.meaning.keys()
    return (named & {*SINGLE_PARTS, "subject", "minutes"}) | ({"period"} if named & PERIOD_FACTS - {"link"} else set())


def _visit_type(words: Sequence[Word], start: int, options: Sequence[Option]) -> Term | None:
    names = [(option, fold(name).split()) for option in options for name in (option.label, *option.aliases)]
    for option, name in sorted(names, key=lambda pair: -len(pair[1])):
        heard = [word.text for word in words[start : start + len(name)]]
        if name and len(heard) == len(name) and all(map(_is_form_of, heard, name)):
            return Found({"visit_type": option.id}, start, start + len(name), {})
    return None


def _is_form_of(said: str, listed: str) -> bool:
    return said.startswith(listed) and len(said) <= len(listed) + LONGEST_ENDING


def _facts(key: str) -> Facts:
    return {name: value for name, _, value in (pair.partition("=") for pair in key.split()) if value}


def _slots(locale: Locale) -> dict[str, Slot]:
    def within(lowest: int, highest: int, of: Callable[[Word], int | None] = lambda word: word.cardinal) -> Slot:
        return lambda word: value if (value := of(word)) is not None and lowest <= value <= highest else None

    def named(names: Mapping[int, str]) -> Slot:
        numbers = {fold(name): number for number, name in names.items()}
        return lambda word: numbers.get(word.text, numbers.get(word.text.removesuffix("s")))

    hour, minute = within(0, 23), within(0, 59)
    return {
        "n": within(0, 999),
        "d": within(1, 31, lambda word: word.number),
        "month_number": within(1, 12, lambda word: word.number),
        "year": within(1990, 2100),
        "weekday": named(locale.days["format"]["wide"]),
        "month": named(locale.months["format"]["wide"]),
        "h": hour,
        "m": minute,
        "h2": hour,
        "m2": minute,
    }
