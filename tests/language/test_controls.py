import pytest

from vivoxx.language import load_language

CONTROLS = {
    "en": {
        "call_staff": """Can I speak to a real person? | Receptionist, please. | This is hopeless, get me a human
        | No, I want to talk to someone | I don't understand, put me through""",
        "repeat": "Sorry? | Could you say that again, please? | I didn't catch that. | What? | Pardon",
        "slower": "Slower, please. | Could you say that again more slowly? | You're talking too fast",
        "stop": "Stop. | Never mind. | Please stop talking | Forget it",
        "start_again": "Let's start over. | Can we start again?",
        "goodbye": "Bye. | Thanks, that's all. | No thanks, goodbye | Thank you, have a nice day",
        "wait": "Hang on a second. | One moment, please. | Let me check my diary",
        "thanks": "Thank you very much. | Thanks for your help",
        None: """I don't want to talk to a person | Are you a real person? | Stop my prescription
        | How long is the wait? | Cancel my appointment | I need a repeat prescription | No thanks.
        | Yes, thanks. | Sorry, I'm late | Okay""",
    },
    "de": {
        "call_staff": "Ich möchte mit einem Menschen sprechen. | Holen Sie bitte jemanden. | Mitarbeiter",
        "repeat": "Wie bitte? | Können Sie das bitte wiederholen? | Das habe ich nicht verstanden.",
        "slower": "Bitte etwas langsamer.",
        "stop": "Stopp. | Hören Sie auf.",
        "start_again": "Noch mal von vorne.",
        "goodbye": "Danke, auf Wiedersehen. | Das war's, tschüss",
        "wait": "Einen Moment bitte.",
        "thanks": "Vielen Dank.",
        None: "Ich will nicht mit einem Menschen sprechen. | Ich brauche einen Termin. | Nein danke.",
    },
    "fr": {
        "call_staff": "Je voudrais parler à quelqu'un. | Passez-moi la secrétaire.",
        "repeat": "Pardon ? | Pouvez-vous répéter, s'il vous plaît ? | Je n'ai pas compris.",
        "slower": "Parlez plus lentement.",
        "stop": "Arrêtez. | Laissez tomber.",
        "start_again": "On recommence.",
        "goodbye": "Merci, au revoir. | Ce sera tout.",
        "wait": "Un instant, s'il vous plaît.",
        "thanks": "Merci beaucoup.",
        None: "Je ne veux pas parler à quelqu'un. | Je voudrais un rendez-vous. | Non merci.",
    },
}


@pytest.mark.parametrize(
    ("code", "text", "control"),
    [
        (code, text, name)
        for code, named in CONTROLS.items()
        for name, texts in named.items()
        for text in texts.split("|")
    ],
)
def test_words_that_steer_the_call_are_told_from_words_about_the_visit(code, text, control):
    assert load_language(code).control(text) == control


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Can we speak German?", "de"),
        ("Auf Deutsch, bitte.", "de"),
        ("Parlez-vous français ?", "fr"),
        ("In English please", "en"),
        ("Je ne parle pas anglais, en français", "fr"),
        ("Switch from English to French", "fr"),
        ("I don't speak German", None),
        ("My name is Dawn French", None),
        ("I have German insurance", None),
        ("Can I speak to Doctor French?", None),
        ("Does Doctor Patel speak German?", None),
    ],
)
def test_any_language_may_be_asked_for_in_any_other(text, wanted):
    assert load_language("en").wanted_language(text) == wanted


@pytest.mark.parametrize(
    ("code", "listening", "interrupting"),
    [
        ("en", "Mm-hmm. Okay, right.", "No. | Wait. | Okay, stop"),
        ("de", "Ja, genau.", "Nein"),
        ("fr", "D'accord", "Non"),
    ],
)
def test_a_backchannel_does_not_interrupt_but_no_does(code, listening, interrupting):
    assert load_language(code).is_backchannel(listening)
    assert not any(map(load_language(code).is_backchannel, interrupting.split("|")))


@pytest.mark.parametrize(
    ("code", "unfinished", "finished"),
    [
        (
            "en",
            "My name is. | Tuesday at | Yes, but | Um | Yes,",
            "I'd like to check in. | Yes it is. | What is it for? | 10 a.m.",
        ),
        ("de", "Ich hätte gern | Am Dienstag um | Ja, aber", "Das passt. | Den nehme ich. | Ich melde mich an."),
        ("fr", "Je m'appelle | Mardi à | Oui mais", "C'est ça. | Le vingt et un | Annulez-le."),
    ],
)
def test_a_turn_that_breaks_off_is_unfinished(code, unfinished, finished):
    assert all(map(load_language(code).is_unfinished, unfinished.split("|")))
    assert not any(map(load_language(code).is_unfinished, finished.split("|")))
