import random

import pytest
from faker import Faker

from vivoxx.language import fold
from vivoxx.language.sounds import Likeness, compare_names, given_name_fits, sounds_alike


@pytest.mark.parametrize(
    ("heard", "given", "family"),
    [
        ("Maria Schmitt", "Maria", "Schmidt"),
        ("Schmidt, Maria", "Maria", "Schmidt"),
        ("Katherine Meyer", "Catherine", "Maier"),
        ("Jon Smyth.", "John", "Smith"),
        ("Juergen Muller", "Jürgen", "Müller"),
        ("Anna Weber", "Anna Lena", "Weber"),
        ("Annalena Weber", "Anna Lena", "Weber"),
        ("Jean Pierre Le Roux", "Jean-Pierre", "Leroux"),
        ("Sean O Brien Clark", "Seán", "O'Brien-Clarke"),
        ("Иван Петров", "Иван", "Петров"),
    ],
)
def test_another_spelling_of_the_same_sounds_is_strong(heard, given, family):
    assert compare_names(heard, given, family) is Likeness.STRONG


@pytest.mark.parametrize(
    "pair", ["Mario Maria", "Jan Jana", "Eric Erica", "Daniel Danielle", "Michel Michèle", "Anna Hanna", "Joan Joann"]
)
def test_a_neighbouring_given_name_is_somebody_else_even_after_a_spelling(pair):
    for heard, given in (pair.split(), reversed(pair.split())):
        assert compare_names(f"{heard} Schmidt", given, "Schmidt") is Likeness.WEAK
        assert not given_name_fits(f"{heard} Schmidt", given, "Schmidt")


@pytest.mark.parametrize(
    ("heard", "given", "family"),
    [
        ("Nari Urshnid", "Maria", "Schmidt"),
        ("Maria Schmitz", "Maria", "Schmidt"),
        ("Jan Meiser", "Jan", "Meier"),
        ("Paul Masson", "Paul", "Mason"),
        ("Schmidt", "Maria", "Schmidt"),
        ("Daniel Leroy", "Danielle", "Roy"),
        ("Jean Dupont", "Jean-Paul", "Dupont"),
        ("Lena Weber", "Anna Lena", "Weber"),
        ("Maria García", "Maria", "García López"),
    ],
)
def test_a_near_or_partial_name_is_only_weak(heard, given, family):
    assert compare_names(heard, given, family) is Likeness.WEAK


@pytest.mark.parametrize("heard", ["", "?!", "Wolfgang Becker", "Maria Schmidt " * 500])
def test_what_is_no_name_or_another_has_no_likeness(heard):
    assert compare_names(heard, "Maria", "Schmidt") is Likeness.NONE


@pytest.mark.parametrize(
    ("heard", "fits"),
    [("Nari Urshnid", True), ("Urshnid Maria", True), ("Maria", True), ("Schmidt", False), ("Sophie Schmidt", False)],
)
def test_a_spelled_family_name_still_needs_the_given_name(heard, fits):
    assert given_name_fits(heard, "Maria", "Schmidt") is fits


def test_no_stranger_of_ten_thousand_is_strong():
    faker = Faker(["en_US", "de_DE", "fr_FR"])
    faker.seed_instance(1)
    people = [(faker.first_name(), faker.last_name()) for _ in range(2000)]
    pairs = (random.Random(seed).sample(people, 2) for seed in range(10_000))
    strangers = ((" ".join(one), other) for one, other in pairs if fold(" ".join(one)) != fold(" ".join(other)))
    assert [heard for heard, patient in strangers if compare_names(heard, *patient) is Likeness.STRONG] == []


def test_names_sound_alike_in_the_language_that_reads_them_so():
    assert sounds_alike("Renault", "Reno") == sounds_alike("Patell", "Patel") == 1
    assert sounds_alike("Veber", "Weber") > 0.8 > sounds_alike("Martin", "Weber") >= sounds_alike("", "Weber") == 0
