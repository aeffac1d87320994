from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vivoxx.speech.speaking.visemes import to_visemes
from vivoxx.speech.speaking.voice import Phone


def shapes(*symbols, start_ms=0):
    return [(v.name, v.start_ms, v.duration_ms) for v in to_visemes([Phone(s, 0.1) for s in symbols], start_ms)]


def test_stress_and_length_marks_belong_to_their_vowel():
    assert shapes("m", "ˈ", "u", "ː", "n") == [("PP", 0, 100), ("U", 100, 300), ("nn", 400, 100)]


def test_an_h_takes_the_shape_of_what_follows():
    assert shapes("h", "u") == [("U", 0, 200)]


def test_a_diphthong_moves_the_mouth():
    assert shapes("ˈaɪ") == [("aa", 0, 50), ("I", 50, 50)]


def test_a_nasal_vowel_has_its_plain_vowels_shape():
    assert shapes("ɔ̃", "ɑ", "̃") == [("O", 0, 100), ("aa", 100, 200)]


def test_the_mouth_rests_at_a_pause_but_not_between_words():
    assert [name for name, *_ in shapes("a", " ", "p", ",", " ", "a", "")] == ["aa", "PP", "sil", "aa", "sil"]


def test_trimmed_silence_takes_its_visemes_with_it():
    assert shapes("^", "p", "a", start_ms=-130) == [("PP", 0, 70), ("aa", 70, 100)]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.builds(Phone, st.text("paˈːh .ʃ語", max_size=3), st.floats(0, 0.5))), st.floats(-50, 500))
def test_visemes_follow_one_another_without_a_gap_until_the_last_phone_ends(phones, start_ms):
    visemes = to_visemes([*phones, Phone(".", 0.1)], start_ms)
    for before, after in pairwise(visemes):
        assert before.start_ms + before.duration_ms == pytest.approx(after.start_ms)
    end_ms = start_ms + 1000 * sum(phone.duration_s for phone in phones) + 100
    assert visemes[-1].start_ms + visemes[-1].duration_ms == pytest.approx(end_ms, abs=0.1)
