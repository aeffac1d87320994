import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.models


def vivoxx(stack, *args, lines):
    variables = os.environ | {"VIVOXX_DATA_DIR": str(stack.data_dir)}
    command = [sys.executable, "-m", "vivoxx", *args]
    return subprocess.run(command, input="\n".join(lines), env=variables, capture_output=True, encoding="utf-8")


def objects(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_chat_gives_an_object_for_the_greeting_and_for_each_turn(stack):
    lines = ["Wann ist mein Termin?", "David Brown", "25. Januar 1979", "Auf Wiedersehen", "Hallo?"]
    turns = objects(vivoxx(stack, "chat", "--locale", "de", "--json", lines=lines))
    assert "automatische" in turns[0]["say"]
    assert [(turn["task"], turn["expects"], turn["tools"]) for turn in turns] == [
        (None, None, []),
        ("my_appointments", "name", []),
        ("my_appointments", "birth_date", []),
        (None, None, ["identify_patient", "find_appointments"]),
        (None, None, []),
    ]


def test_the_copilot_keeps_its_query_from_line_to_line(stack):
    lines = ["Late arrivals last week", "Wait, only Doctor Patel's.", "Order a pizza", "Start again"]
    turns = objects(vivoxx(stack, "chat", "--agent", "desk-copilot", "--json", lines=lines))
    assert turns[2]["say"].startswith("Late arrivals last week, for Dr Patel: ")
    assert [turn["task"] for turn in turns] == [None, "report", "report", "report", None]
    assert [turn["tools"] for turn in turns] == [[], ["desk_report"], ["desk_report"], [], []]


def test_understand_shows_how_phrases_are_read(stack):
    now = "2027-01-04T09:00:00"
    phrases = [
        {"text": "When do you open?", "locale": "en"},
        {"text": "J'ai une douleur dans la poitrine", "locale": "fr-FR"},
        {"text": "Yes, but Friday at 3", "locale": "en", "expects": "confirmation", "now": now},
        {"text": "morgen um halb drei", "locale": "de", "expects": "when", "now": now},
        {"text": "March 14th, 85", "locale": "en", "expects": "birth_date"},
    ]
    read = objects(vivoxx(stack, "understand", lines=map(json.dumps, phrases)))
    assert [tuple(line.values()) for line in read] == [
        ("clinic_info", None, None, None),
        ("emergency", None, None, None),
        (None, "no", "2027-01-08", "15:00"),
        (None, None, "2027-01-05", "14:30"),
        (None, None, "1985-03-14", None),
    ]


def test_understand_names_a_bad_line(stack):
    result = vivoxx(stack, "understand", lines=['{"text": "hi", "locale": "en"}', '{"text": "hi"}'])
    assert result.returncode == 1
    assert "Line 2: locale" in result.stderr
