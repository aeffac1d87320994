"""Words spelled out letter by letter."""

import re
from typing import Literal

from vivoxx.language.phrases import Phrases
from vivoxx.language.wordlists import Listed, WordList
from vivoxx.language.words import Word, split_words, without_pauses

_CONTRACTION = re.compile(r"\b\w{1,12}['’][a-zà-ÿ]\w*")  # The "s" of "it's" is no letter of the name.


class SpellingWords(WordList):
    letters: dict[str, Listed]
    """What each letter is called, and how a recogniser writes that."""
    roles: dict[Literal["twice", "as_in", "skipped", "restarts", "lead_in"], Listed]


class Spelling:
    def __init__(self, listed: SpellingWords) -> None:
        self._letters = listed.letters.keys()
        self._phrases = Phrases[str]([*listed.roles.items(), *listed.letters.items()])

    def read(self, text: str) -> str | None:
        """The longest run of letters since the caller last began again."""
        words = without_pauses(split_words(_CONTRACTION.sub("0", text)))
        attempts = [[""]]
        index, previous = 0, None
        while index < len(words):
            word, found = words[index], next(iter(self._phrases.at(words, index)), None)
            index, role = (found.end, found.meaning) if found else (index + 1, None)
            runs = attempts[-1]
            if previous == "as_in" and runs[-1] and word.text.isalpha():
                runs[-1] = runs[-1][:-1] + word.text[0]  # "N as in Mike": the word is heard better than the letter.
            elif role == "restarts":
                attempts.append([""])
            elif letters := self._letters_of(word, role):
                runs[-1] += letters[0] + letters if previous == "twice" else letters
            elif role in (None, "lead_in"):
                runs.append("")
            previous = role
        longest = (max(reversed(runs), key=len) for runs in reversed(attempts))
        return next((letters.upper() for letters in longest if len(letters) > 1), None)

    def _letters_of(self, word: Word, role: str | None) -> str:
        if role:
            return role if role in self._letters else ""
        # A recogniser writes letters one by one, or several together in capitals.
        return word.text if word.text.isalpha() and (len(word.text) == 1 or word.written.isupper()) else ""
