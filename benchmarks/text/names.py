"""How names are told apart: `python -m benchmarks.text.names [--spoken COUNT]`. Faker supplies the names."""

import random
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np
import onnx_asr
import typer
from faker import Faker
from piper import PiperVoice
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benchmarks.text.scores import Score
from vivoxx.config.environment import Environment
from vivoxx.language import fold
from vivoxx.language.sounds import Likeness, compare_names, given_name_fits

_LOCALES = ("en_US", "de_DE", "fr_FR")
_STRANGERS = 10_000
_VOICE = "en_US-ljspeech-medium.onnx"


class Name(NamedTuple):
    given: str
    family: str

    def __str__(self) -> str:
        return f"{self.given} {self.family}"


def main(
    spoken: Annotated[int, typer.Option(help="Names for each country that Piper says and Parakeet hears.")] = 0,
    misses: Annotated[bool, typer.Option(help="List them.")] = False,
) -> None:
    people = [name for locale in _LOCALES for name in _names(locale, _STRANGERS // len(_LOCALES) + 1)][:_STRANGERS]
    for score in [*_score_strangers(people), *_score_neighbours(people), *(_score_spoken(spoken) if spoken else ())]:
        score.show(misses=misses)


def _names(locale: str, count: int) -> list[Name]:
    faker = Faker(locale)
    faker.seed_instance(0)
    return [Name(faker.first_name(), faker.last_name()) for _ in range(count)]


def _score_strangers(people: list[Name]) -> list[Score]:
    own, strangers = Score("Own name is strong"), Score("Strangers not strong")
    siblings = Score("Another given name refused, after the family name is spelled")
    draw = random.Random(0)
    for at, patient in enumerate(people):
        compatriots = people[max(at - 100, 0) : at + 100]
        other = draw.choice([person for person in compatriots if fold(person.given) != fold(patient.given)])
        own.add(compare_names(str(patient), *patient) is Likeness.STRONG, str(patient), "less")
        strangers.add(compare_names(str(other), *patient) < Likeness.STRONG, str(other), patient)
        siblings.add(not given_name_fits(f"{other.given} {patient.family}", *patient), other.given, patient.given)
    return [own, strangers, siblings]


def _score_neighbours(people: list[Name]) -> Iterator[Score]:
    """The hardest strangers differ by a letter in one name. Those that are strong should be homophones."""
    for part in Name._fields:
        score = Score(f"One letter from the {part} name, and not strong")
        names = sorted({fold(getattr(person, part)) for person in people})
        for name in names:
            for near, *_ in process.extract(name, names, scorer=Levenshtein.distance, score_cutoff=1, limit=None):
                if near > name:
                    heard, patient = (Name("Alex", "Taylor")._replace(**{part: each}) for each in (near, name))
                    score.add(compare_names(str(heard), *patient) < Likeness.STRONG, near, name)
        yield score


def _score_spoken(count: int) -> Iterator[Score]:
    models_dir = Environment().models_dir
    voice = PiperVoice.load(models_dir / "voices" / _VOICE)
    recogniser = onnx_asr.load_model("nemo-conformer-tdt", models_dir / "parakeet")
    for locale in _LOCALES:
        at_once, in_all = Score(f"Spoken, {locale}: strong"), Score(f"Spoken, {locale}: strong, or settled by spelling")
        for name in _names(locale, count):
            samples = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(f"My name is {name}.")])
            heard = recogniser.recognize(samples, sample_rate=22050).split(" is ", 1)[-1]
            is_strong = compare_names(heard, *name) is Likeness.STRONG
            at_once.add(is_strong, str(name), heard)
            in_all.add(is_strong or given_name_fits(heard, *name), str(name), heard)
        yield from (at_once, in_all)


if __name__ == "__main__":
    typer.run(main)
