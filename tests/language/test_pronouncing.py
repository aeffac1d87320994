import pytest

from sse_contract.cascade import Pronunciation
from vivoxx.language import Respeller

LISTED = {"Nguyen": "Win", "Win": "Vin", "St. John's": "Sinjuns", "Ng": "Ing", "Ng Wei": "Ung Way", "Zoë": r"Zo\1ee"}


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Dr Nguyen's room, NGUYEN.", "Dr Win's room, Win."),
        ("Long English songs", "Long English songs"),
        ("Ng Wei and Ng", "Ung Way and Ing"),
        ("St.\u00a0John’s Road, Sty John's", "Sinjuns Road, Sty John's"),
        ("Zoe\u0308", r"Zo\1ee"),
    ],
)
def test_whole_words_are_respelled_once_and_the_longest_entry_wins(written, spoken):
    respeller = Respeller([Pronunciation(written=one, spoken=other) for one, other in LISTED.items()])
    assert respeller.respell(written) == spoken


def test_an_empty_list_changes_nothing():
    assert Respeller([]).respell("Hello, Dr Patel.") == "Hello, Dr Patel."
