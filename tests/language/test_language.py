import datetime as dt
import random
import re
import shutil
from importlib import resources

import pytest

from sse_contract.tools import Option
from vivoxx.language import BadLanguage, Language, available_languages, load_language, split_clauses

NOW = dt.datetime(2027, 1, 6, 9, 15, tzinfo=dt.UTC)
FOLDERS = resources.files("profiles") / "languages"
OPTIONS = [Option(id="a", label="Dr Patel", start=NOW), Option(id="b", label="", aliases=("", "?"))]
ODDITIES = [
    *"0:./-+,?!…'€%½²٣ß😊\n\u0301*_<>[]()",
    "00",
    "1",
    "5",
    "12",
    "24",
    "29",
    "31",
    "99",
    "400",
    "2099",
    "9" * 40,
]


def read_in_every_way(language, text):
    for expected in (True, False):
        language.when(text, NOW, expected=expected)
        language.person_name(text, expected=expected)
        language.pick(text, OPTIONS, NOW, expected=expected)
    language.birth_date(text, NOW.date())
    readers = "answer control wanted_language is_backchannel is_unfinished shift has_partial_date spelling phone number"
    for reader in (*readers.split(), "acting_for", "say_digits"):
        getattr(language, reader)(text)


@pytest.mark.parametrize("code", available_languages())
def test_no_text_raises_and_nothing_unspeakable_is_spoken(code):
    language, chance = load_language(code), random.Random(5)
    vocabularies = [re.findall(r"[^\W_]+", file.read_text("utf-8")) for file in sorted((FOLDERS / code).iterdir())]
    for _ in range(1200):
        vocabulary = chance.choice(vocabularies)
        pieces = (chance.choice(chance.choice([vocabulary, ODDITIES])) for _ in range(chance.randrange(12)))
        text = "".join(piece + chance.choice(["", " ", " "]) for piece in pieces)
        read_in_every_way(language, text)
        assert not re.search(r"[0-9*_<>\[\]😊]", language.spoken(text)), text
        assert "".join("".join(split_clauses(text)).split()) == "".join(text.split())


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(BadLanguage, match="de, en, fr"):
        load_language("../agents")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "complaint"),
    [
        ("calendar.yaml", "days=1:", "dais=1:", "dais is none of"),
        ("calendar.yaml", "<weekday>", "<weakday>", "unknown slot"),
        ("answers.yaml", "(idea|clue)", "(idea|clue", "bracket"),
        ("controls.yaml", "padding:", "paddings:", "padding"),
    ],
)
def test_a_mistake_in_a_word_list_is_named_on_loading(tmp_path, file, right, wrong, complaint):
    folder = shutil.copytree(FOLDERS / "en", tmp_path / "en")
    (folder / file).write_text((folder / file).read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(BadLanguage, match=f"(?s){file}.*{complaint}"):
        Language("en", folder)
