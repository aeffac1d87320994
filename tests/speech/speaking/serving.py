"""The real speech service with only espeak-ng's voices, so that it starts at once."""

from tests.api.serving import serving
from vivoxx.speech.app import create_app
from vivoxx.speech.models import Models
from vivoxx.speech.speaking.catalogue import LANGUAGES, Catalogue
from vivoxx.speech.speaking.espeak import EspeakVoice

KEY = "the-speech-key"


def plain_catalogue():
    return Catalogue(list(map(EspeakVoice, LANGUAGES)), "cpu")


def speech_app():
    return create_app(Models(parakeet=None, vad=None, voices=plain_catalogue(), primers={}), KEY)


def serving_speech():
    return serving(speech_app())
