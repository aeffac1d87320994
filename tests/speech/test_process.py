import os
import subprocess
import sys

import pytest

SHOW_PRIMERS = """
import pathlib, sys
from vivoxx.speech.models import Models
primers = Models.load(pathlib.Path(sys.argv[1])).primers
print([primers[language].past["past_keys_23"].sum() for language in ("en", "de", "fr")])
"""


@pytest.mark.parametrize(
    ("variables", "cure"), [({}, "Set VIVOXX_SPEECH_KEY"), ({"VIVOXX_SPEECH_KEY": "key"}, "Run `vivoxx models`")]
)
def test_without_a_key_or_models_it_stops_and_says_what_to_do(tmp_path, variables, cure):
    variables = {"PATH": os.environ["PATH"], "VIVOXX_MODELS_DIR": str(tmp_path), **variables}
    stopped = subprocess.run([sys.executable, "-m", "vivoxx.speech"], env=variables, capture_output=True, text=True)
    assert stopped.returncode == 1
    assert cure in stopped.stderr


@pytest.mark.models
def test_the_primers_are_the_same_at_every_start(models_dir):
    first, second = (subprocess.check_output([sys.executable, "-c", SHOW_PRIMERS, models_dir]) for _ in range(2))
    assert first == second
