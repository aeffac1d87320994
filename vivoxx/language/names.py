"""People's names, said or spelled, and whom a caller speaks for."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from vivoxx.language.births import Births
from vivoxx.language.phrases import Phrases
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, split_words, without_pauses

Role = Literal["cue", "weak_cue", "someone_else", "title", "filler", "particle", "ends", "common"]
SpellingRole = Literal["twice", "as_in", "skipped", "restarts", "lead_in"]
ActingFor = Literal["child", "other"]

_MOST_NAME_WORDS = 8


class NameWords(WordList):
    roles: dict[Role, Listed]
    letters: dict[str, Listed]
    """What each letter is called, and how a recogniser writes that."""
    spelling: dict[SpellingRole, Listed]
    acting_for: dict[Literal["nobody"] | ActingFor, Listed]


class Names:
    def __init__(self, listed: NameWords, births: Births) -> None:
        self._births = births
        self._roles = Phrases(listed.roles.items())
        self._spelling = Phrases[str]([*listed.spelling.items(), *listed.letters.items()])
        self._letters = listed.letters.keys()
        self._acting_for = Phrases(listed.acting_for.items())

    def titles(self, words: Sequence[Word]) -> list[bool]:
        return [role in ("title", "someone_else") for role in self._roles.label(words)]

    def name(self, text: str, *, expected: bool) -> str | None:
        for date in self._births.find(text):
            text = text[: date.start] + " 0".ljust(date.end - date.start) + text[date.end :]
        words = split_words(text)
        roles = self._roles.label(words)
        runs = _runs(words, roles)
        cued = [run for before, run in runs if before == "cue" or (before == "weak_cue" and _is_cased(run, expected))]
        uncued = [run for before, run in runs if before == "start" and expected]
        chosen = cued if sum(map(len, cued)) > 1 else sorted([*cued, *uncued[:2]], key=lambda run: run[0].start)
        # Someone who has given a whole name and then gives another has corrected it.
        chosen = [run for run in chosen if len(run) > 1][-1:] or chosen
        if not chosen or sum(map(len, chosen)) > _MOST_NAME_WORDS:
            return None
        pieces = " ".join(text[run[0].start : run[-1].end] for run in chosen).split()
        return " ".join(dict.fromkeys(filter(None, (piece.strip(".,;:!?…") for piece in pieces))))

    def spelling(self, text: str) -> str | None:
        words = without_pauses(split_words(text))
        phrases = {found.start: found for found in self._spelling.find(words)}
        runs = [""]
        times, index = 1, 0
        while index < len(words):
            word, found = words[index], phrases.get(index)
            role = found.meaning if found else None
            index = found.end if found else index + 1
            if role == "twice":
                times = 2
            elif role == "as_in" and runs[-1] and index < len(words):
                # The example word is heard better than the letter: "N as in Mike".
                example = words[index].text[0].upper()
                runs[-1] = (
                    runs[-1].rstrip(runs[-1][-1]) + example * 2
                    if runs[-1][-2:] == example * 2
                    else runs[-1][:-1] + example
                )
                index += 1
            elif role == "restarts":
                runs = [""]
            elif role != "skipped":
                letters = role.upper() if role and role in self._letters else "" if role else _written_letters(word)
                runs.append(runs.pop() + letters[0] * times + letters[1:] if letters else "")
                times = 1
        longest = max(reversed(runs), key=len)
        return longest if len(longest) > 1 else None

    def acting_for(self, words: Sequence[Word]) -> ActingFor | None:
        found = [found.meaning for found in self._acting_for.find(words)]
        return "other" if "other" in found else "child" if "child" in found else None


def _runs(words: Sequence[Word], roles: Sequence[Role | None]) -> list[tuple[str, list[Word]]]:
    """The runs of words that may be a name, each with what came before it."""
    runs: list[tuple[str, list[Word]]] = []
    before = "start"
    labelled = [(word, role if word.text.isalpha() else "ends") for word, role in zip(words, roles, strict=True)]
    for index, (word, role) in enumerate(labelled):
        following = labelled[index + 1] if index + 1 < len(labelled) else None
        begins_a_name = following and following[1] in (None, "particle") and not word.pause
        is_attached = following and following[1] is None and following[0].start == word.end + 1 and len(word.text) == 1
        if role == "particle" and not begins_a_name:
            labelled[index] = word, None if word.written.istitle() else "common"
        elif role == "particle" or (is_attached and word.text in "odl" and word.written.isupper()):
            labelled[index] = word, None
    for role, group in groupby(labelled, key=lambda pair: pair[1]):
        run = [word for word, _ in group]
        if role is None:
            runs.append((before, _without_spelling(run)))
            before = "start" if run[-1].pause else "name"
        elif role in ("cue", "weak_cue", "someone_else"):
            before = role
        elif role == "ends" or (role == "common" and run[-1].pause):
            before = "start"
        elif role == "common":
            before = "common"
    return [(before, run) for before, run in runs if run]


def _without_spelling(run: list[Word]) -> list[Word]:
    """ "Maria Schmidt, S C H…" ends where the letters begin."""
    for index in range(len(run) - 2):
        if all(len(word.text) == 1 for word in run[index : index + 3]):
            return run[:index]
    return run if any(len(word.text) > 1 for word in run) else []


def _is_cased(run: Sequence[Word], expected: bool) -> bool:
    """Unasked, "I'm Maria Schmidt" gives a name, and "I'm running late" or "I'm French" gives none."""
    return expected or (len(run) > 1 and run[0].written[0].isupper() and run[-1].written[0].isupper())


def _written_letters(word: Word) -> str:
    """A recogniser writes letters one by one, or several together in capitals."""
    return word.text.upper() if word.text.isalpha() and (len(word.text) == 1 or word.written.isupper()) else ""
