"""The sanitiser: written text as a person would say it."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from babel import Locale
from num2words import num2words  # type: ignore[import-untyped]

from vivoxx.language.numbers import NumberWords
from vivoxx.language.wordlists import Listed, WordList

_MOST_DIGITS_IN_A_QUANTITY = 9
_MARKUP = (
    (re.compile(r"!?\[([^\[\]\n]{0,200})\]\([^()\s]{0,500}\)"), r"\1"),
    (re.compile(r"</?[a-zA-Z][^<>@\n]{0,200}>"), " "),
    (re.compile(r"^[ \t]*(?:#{1,6}|>+|[-*+•]|[-=_|: ]{3,}$)(?:[ \t]+|$)", re.MULTILINE), ""),
    (re.compile(r"[*`~]+|(?<!\w)_+|(?<!_)_+(?!\w)"), ""),
    (re.compile(r"(?<=\w)[ \t]*\n\s*(?=\S)"), ". "),
    (re.compile(r"(?<=\w) ?\| ?(?=\w)"), ", "),
)
_ADDRESS = re.compile(
    r"(?<![\w.+@-])(?:https?://|www\.|[\w.+-]{1,64}@|(?=[a-z0-9-]{2,63}\.(?:[a-z]{2,12}\.)?(?:com|org|net|uk|de|fr|example)\b))"
    r"[^\s<>()]*[\w/]"
)
_TIME = r"(?:[01]?[0-9]|2[0-4])"


class Speech(WordList):
    """Formats name their parts in braces."""

    abbreviations: dict[str, str]
    """Their dots end no sentence."""
    symbols: dict[str, str]
    in_addresses: dict[str, str]
    units: dict[str, Listed]
    """The singular and the plural, for what follows a number."""
    currencies: dict[str, Listed]
    with_cents: str
    one_before_unit: str
    decimal_point: str
    range: str
    day_and_month: str
    ordinal_days: Listed = ()
    """The days of a month that are said as ordinals, if not all are."""
    ordinal_endings: dict[str, Listed] = {}
    """By the word before the ordinal; `none` where there is no such word."""
    clock_words: Listed
    """What marks a number as a time of day."""
    clock: dict[str, str]
    """`on_the_hour`, `early_minutes` and `other`, and any whole hour that has a name."""
    one_in_times: str
    day_halves: dict[str, str] = {}
    digit_by_digit: Listed
    """Short numbers that are said so."""
    pairs_digits: bool = False
    """Whether a phone number's pairs are read as numbers."""


class Speaker:
    def __init__(self, code: str, speech: Speech, numbers: NumberWords) -> None:
        self._code = code
        self._speech = speech
        self._marks = numbers.group_mark, numbers.decimal_mark
        self._months: Mapping[int, str] = dict(Locale.parse(code).months["format"]["wide"])
        self._endings = {word: ending for ending, words in speech.ordinal_endings.items() for word in words}
        self._rules = [(re.compile(pattern), say) for pattern, say in self._patterns(numbers)]

    def spoken(self, text: str) -> str:
        text = _ADDRESS.sub(self._address, unicodedata.normalize("NFC", text))
        for pattern, replacement in _MARKUP:
            text = pattern.sub(replacement, text)
        text = " ".join(text.split())
        for pattern, say in self._rules:
            text = pattern.sub(say, text)
        text = "".join(self._speech.symbols.get(char) or (char if _can_be_said(char) else " ") for char in text)
        return re.sub(r" (?=[,.])", "", " ".join(text.split()))

    def _patterns(self, numbers: NumberWords) -> list[tuple[str, Callable[[re.Match[str]], str]]]:
        speech = self._speech
        group, decimal = map(re.escape, self._marks)
        figure = rf"(?<![0-9])(?:[0-9]{{1,3}}(?:{group}[0-9]{{3}}){{1,3}}(?![0-9])|[0-9]+)(?:{decimal}[0-9]+)?"
        month, suffix = _any_of(self._months.values()), _any_of(numbers.ordinal_suffixes)
        day, year = r"(?P<day>3[01]|[12][0-9]|0?[1-9])", r"(?P<year>(?:19|20)[0-9]{2})"
        before = r"(?:\b(?P<before>[^\W\d]{1,12}) )?"
        clock_word, half = _any_of(speech.clock_words), rf"(?i:{_any_of(speech.day_halves)})"
        currency = _any_of(speech.currencies)
        bound = rf"{_TIME}(?:[:.h][0-5][0-9]| ?h(?: [0-5][0-9])?)?(?: ?{half})?"
        return [
            (rf"{before}\b{year}-(?P<month>0[1-9]|1[0-2])-{day}\b", self._date),
            (rf"{before}\b{day}[./](?P<month>1[0-2]|0?[1-9])[./]{year}\b", self._date),
            (rf"{before}\b{day}{suffix}?(?: of)? (?P<month>{month})\b(?:,? {year}\b)?", self._date),
            (rf"{before}\b(?P<month>{month}) {day}{suffix}?\b(?![:.][0-9])(?:,? {year}\b)?", self._date),
            (
                rf"(?<![\w:.,+-])(?<![0-9] )({bound}|[0-9]{{1,3}}) ?[-–] ?(?={bound}(?![0-9-])|[0-9]{{1,3}}(?![0-9-]))",
                self._range,
            ),
            (r"(?<=\w) ?– ?(?=\w)(?<! – )", lambda _: f" {speech.range} "),
            (rf"\b(?P<hour>{_TIME})(?:[:.](?P<minute>[0-5][0-9]))? ?(?P<half>{half})(?!\w)", self._time),
            (
                rf"\b(?P<hour>{_TIME})(?:[:.](?P<minute>[0-5][0-9]))? ?{clock_word}(?: ?(?P<late>[0-5][0-9]))?\b",
                self._time,
            ),
            (rf"\b(?P<hour>{_TIME}):(?P<minute>[0-5][0-9])\b", self._time),
            (rf"(?P<unit>{currency}) ?(?P<figure>{figure})", self._money),
            (rf"(?P<figure>{figure}) ?(?P<unit>{currency})(?!\w)", self._money),
            (rf"(?P<figure>{figure}) ?(?P<unit>{_any_of(speech.units)})(?!\w)", self._quantity),
            (r"(?<![\w+])(?:\+|\(?)[0-9](?:(?:[ /-]|\) ?| \()?[0-9]){6,}|\b[0-9]{2}(?:\.[0-9]{2}){4}\b", self._phone),
            (rf"\b{_any_of(speech.digit_by_digit)}\b(?![.,][0-9])|\b0[0-9]+", lambda match: self._digits(match[0])),
            (r"\b([A-Z]{1,3})-?([0-9]{1,6})\b", self._code_word),
            (
                rf"{before}(?<![0-9.,])(?P<day>[0-9]{{1,2}}){suffix}(?(before)|(?<!\.))(?!\w)(?P<rest> \w)?",
                self._ordinal,
            ),
            (rf"\b{year}\b(?![.,][0-9])", lambda match: self._words(int(match[0]), "year")),
            (figure, lambda match: f" {self._figure(match[0])} " if _touches_letter(match) else self._figure(match[0])),
            (rf"(?<!\w){_any_of(speech.abbreviations)}(?!\w)", self._abbreviation),
        ]

    def _words(self, number: int, form: str = "cardinal") -> str:
        return str(num2words(number, lang=self._code, to=form)).replace(",", "")

    def _digits(self, digits: str) -> str:
        return " ".join(self._words(int(digit)) for digit in digits)

    def _figure(self, figure: str) -> str:
        whole, _, fraction = figure.replace(self._marks[0], "").partition(self._marks[1])
        said = self._digits(whole) if len(whole) > _MOST_DIGITS_IN_A_QUANTITY else self._words(int(whole))
        return f"{said} {self._speech.decimal_point} {self._digits(fraction)}" if fraction else said

    def _counted(self, figure: str, names: tuple[str, ...]) -> str:
        if figure != "1":
            return f"{self._figure(figure)} {names[-1]}"
        return names[0] if " " in names[0] else f"{self._speech.one_before_unit} {names[0]}"

    def _quantity(self, match: re.Match[str]) -> str:
        return self._counted(match["figure"], self._speech.units[match["unit"]])

    def _money(self, match: re.Match[str]) -> str:
        whole, _, cents = match["figure"].partition(self._marks[1])
        names = self._speech.currencies[match["unit"]]
        if len(cents) > 2:
            return self._counted(match["figure"], names)
        amount = self._counted(whole, names)
        in_cents = int(cents.ljust(2, "0"))
        return self._speech.with_cents.format(amount=amount, cents=self._words(in_cents)) if in_cents else amount

    def _range(self, match: re.Match[str]) -> str:
        return f"{match[1]} {self._speech.range} "

    def _inflected(self, day: int, before: str | None) -> str:
        ending = self._endings.get((before or "").lower(), self._endings.get("none", ""))
        return self._words(day, "ordinal") + ending.strip("-")

    def _date(self, match: re.Match[str]) -> str:
        speech, day, before = self._speech, int(match["day"]), match["before"]
        is_ordinal = not speech.ordinal_days or str(day) in speech.ordinal_days
        said = speech.day_and_month.format(
            day=self._inflected(day, before) if is_ordinal else self._words(day),
            month=self._months[int(match["month"])] if match["month"].isdigit() else match["month"],
        )
        if before:  # "The 5th of May" has its article already.
            said = f"{before} {said.removeprefix(f'{before.lower()} ')}"
        return f"{said} {self._words(int(match['year']), 'year')}" if match["year"] else said

    def _ordinal(self, match: re.Match[str]) -> str:
        before, rest = match["before"], match["rest"] or ""
        is_full_stop = match[0].removesuffix(rest).endswith(".") and (before or "").lower() not in self._endings
        if is_full_stop:
            return match[0]
        return f"{before + ' ' if before else ''}{self._inflected(int(match['day']), before)}{rest}"

    def _time(self, match: re.Match[str]) -> str:
        speech, parts = self._speech, match.groupdict()
        hour, minute = int(parts["hour"]), int(parts["minute"] or parts.get("late") or 0)
        half = speech.day_halves[parts["half"].lower()] if parts.get("half") else ""
        if speech.day_halves and not half and (hour > 12 or parts["hour"].startswith("0")):
            halves = list(speech.day_halves.values())
            hour, half = hour % 12 or 12, halves[-1] if 12 <= hour < 24 else halves[0]
        said_hour, said_minute = (
            re.sub(rf"\b{self._words(1)}$", speech.one_in_times, self._words(n)) for n in (hour, minute)
        )
        named = speech.clock.get(str(hour)) or speech.clock["hour"].format(hour=said_hour)
        if minute:
            named = speech.clock["early_minutes" if minute < 10 else "minutes"].format(
                hour=named, minute=said_minute if speech.pairs_digits else self._words(minute)
            )
        elif not half:
            named = speech.clock["on_the_hour"].format(hour=named)
        ends_sentence = match[0].endswith(".") and match.end() == len(match.string)
        return f"{named} {half}".strip() + ("." if ends_sentence else "")

    def _phone(self, match: re.Match[str]) -> str:
        groups = re.findall(r"[0-9]+", match[0])
        if (
            self._marks[0] == " "
            and len(groups[0]) < 3
            and match[0][0] not in "0+"
            and all(len(g) == 3 for g in groups[1:])
            and len(groups) > 1
        ):
            return match[0]
        if len(groups) == 1:
            groups = re.findall(r"..?" if self._speech.pairs_digits else r"..?.?(?:.$)?", groups[0])
        said = (
            self._words(int(group))
            if self._speech.pairs_digits and len(group) == 2 and group[0] != "0"
            else self._digits(group)
            for group in groups
        )
        return ("+" if match[0].startswith("+") else "") + ", ".join(said)

    def _code_word(self, match: re.Match[str]) -> str:
        number = self._digits(match[2]) if len(match[2]) > 2 or match[2].startswith("0") else self._words(int(match[2]))
        return f"{' '.join(match[1])} {number}"

    def _abbreviation(self, match: re.Match[str]) -> str:
        ends_sentence = match[0].endswith(".") and match.end() == len(match.string)
        return self._speech.abbreviations[match[0]] + ("." if ends_sentence else "")

    def _address(self, match: re.Match[str]) -> str:
        address = re.sub(r"^(?:https?://)?(?:www\.)?", "", match[0]).partition("?")[0].rstrip("/")
        return "".join(f" {name} " if (name := self._speech.in_addresses.get(char)) else char for char in address)


def _any_of(texts: "Mapping[str, object] | tuple[str, ...] | object") -> str:
    choices = sorted(texts, key=len, reverse=True)  # type: ignore[call-overload]
    return f"(?:{'|'.join(map(re.escape, choices))})" if choices else "(?!)"


def _touches_letter(match: re.Match[str]) -> bool:
    text = match.string
    return text[match.start() - 1 : match.start()].isalpha() or text[match.end() : match.end() + 1].isalpha()


def _can_be_said(char: str) -> bool:
    is_variation_selector = "\ufe00" <= char <= "\ufe0f"
    return char in " .,;:!?'’-–—()…" or (
        unicodedata.category(char)[:2] in ("Lu", "Ll", "Lt", "Lo", "Mn", "Mc") and not is_variation_selector
    )
