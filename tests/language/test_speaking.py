import datetime as dt

import pytest

from vivoxx.language import load_language, split_clauses

SPOKEN = {
    "en": [
        ("**Bring** your `card` 😊 and _ID_.", "Bring your card and I D."),
        ("# Parking\n- Free\n- See [the map](https://example.org/map)", "Parking. Free. See the map"),
        ("Visit https://www.riverside.example/book.", "Visit riverside dot example slash book."),
        ("Write to desk@riverside.org", "Write to desk at riverside dot org"),
        (
            "Tuesday 5 January at 10:30 am with Dr Patel.",
            "Tuesday the fifth of January at ten thirty AM with Doctor Patel.",
        ),
        ("On the 21st of March 1985", "On the twenty-first of March nineteen eighty-five"),
        ("By March 3, 2004", "By the third of March two thousand and four"),
        ("2027-01-05", "the fifth of January twenty twenty-seven"),
        ("At 9:05 am, 2 pm or 14:00.", "At nine oh five AM, two PM or two PM."),
        ("We close at 6 p.m.", "We close at six PM."),
        ("Open 8:00-18:00", "Open eight o'clock to six PM"),
        ("Monday–Friday, 10–15 minutes", "Monday to Friday, ten to fifteen minutes"),
        ("Fast for 8-12 hours.", "Fast for eight to twelve hours."),
        (
            "It costs £12.50, €1 or $1,200.",
            "It costs twelve pounds fifty, one euro or one thousand two hundred dollars.",
        ),
        ("20% of 2.5 ml", "twenty percent of two point five millilitres"),
        ("Call 999 or 112.", "Call nine nine nine or one one two."),
        ("Call 555-0134.", "Call five five five, zero one three four."),
        ("Call +44 20 7946 0958", "Call plus four four, two zero, seven nine four six, zero nine five eight"),
        ("Your ticket is B12, or A-007.", "Your ticket is B twelve, or A zero zero seven."),
        ("The 2nd floor, room 3.", "The second floor, room three."),
    ],
    "de": [
        ("am Dienstag, dem 5. Januar, um 10:30 Uhr", "am Dienstag, dem fünften Januar, um zehn Uhr dreißig"),
        ("Dienstag, 1. Mai um 1 Uhr", "Dienstag, erster Mai um ein Uhr"),
        ("Heute ist der 3. März 1985.", "Heute ist der dritte März neunzehnhundertfünfundachtzig."),
        ("vom 24.12.2027", "vom vierundzwanzigsten Dezember zweitausendsiebenundzwanzig"),
        ("Geschlossen am 24.12.", "Geschlossen am vierundzwanzigsten Dezember."),
        ("Im 2. Stock, Raum 3. Danke.", "Im zweiten Stock, Raum drei. Danke."),
        ("8–12 Uhr", "acht bis zwölf Uhr"),
        ("12,50 € bzw. 1.200 €", "zwölf Euro fünfzig beziehungsweise eintausendzweihundert Euro"),
        ("Dr. Weber kommt in ca. 1 Minute.", "Doktor Weber kommt in circa eine Minute."),
        ("Rufen Sie die 112 an.", "Rufen Sie die eins eins zwei an."),
    ],
    "fr": [
        ("le samedi 1er mai à 13 h 05", "le samedi premier mai à treize heures cinq"),
        ("le 21 mars 1985 à 21h", "le vingt et un mars mille neuf cent quatre-vingt-cinq à vingt et une heures"),
        ("de 8h30 à 12 h, ou 1 h 15", "de huit heures trente à midi, ou une heure quinze"),
        ("12,50 € ou 1 200 € ou 20 %", "douze euros cinquante ou mille deux cents euros ou vingt pour cent"),
        ("Appelez le 15 ou le 112.", "Appelez le quinze ou le cent douze."),
        ("06 12 34 56 92", "zéro six, douze, trente-quatre, cinquante-six, quatre-vingt-douze"),
        ("Le Dr Martin, au 2e étage", "Le docteur Martin, au deuxième étage"),
        ("48 h avant", "quarante-huit heures avant"),
    ],
}


@pytest.mark.parametrize(("code", "written", "said"), [(code, *pair) for code in SPOKEN for pair in SPOKEN[code]])
def test_written_text_becomes_what_a_person_would_say(code, written, said):
    assert load_language(code).spoken(written) == said


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["tomorrow", "on Saturday 1 May", "2:05 pm", "Monday to Wednesday and Friday", "a, b or c"]),
        ("de", ["morgen", "am Samstag, dem 1. Mai", "14:05 Uhr", "Montag bis Mittwoch und Freitag", "a, b oder c"]),
        ("fr", ["demain", "le samedi 1er mai", "14 h 05", "du lundi au mercredi et vendredi", "a, b ou c"]),
    ],
)
def test_values_are_written_for_captions(code, expected):
    language, today = load_language(code), dt.date(2027, 1, 6)
    assert [
        language.say_day(dt.date(2027, 1, 7), today),
        language.say_on_day(dt.date(2027, 5, 1), today),
        language.say_time(dt.time(14, 5)),
        language.say_weekdays([0, 1, 2, 4]),
        language.say_list(["a", "b", "c"], "or"),
    ] == expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Patel sees you at 10.30 a.m. on Friday.", "Is that right?", "Good!"],
        ["We open at 8 a.m.", "Please ring first."],
        ["Go to waiting area B.", "Your ticket is 12.", "Thank you."],
        ["Am Dienstag, 3. März, im 2. Stock, z. B. bei Dr. Weber.", "Passt das?"],
        ["M. Martin vous attend.", "À bientôt !"],
    ],
)
def test_text_splits_only_where_a_sentence_ends(sentences):
    assert split_clauses(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("code", "text", "number"),
    [
        ("en", "About twenty-two", 22),
        ("en", "I weigh 72.5 kilos", 72.5),
        ("de", "drei Komma fünf", 3.5),
        ("fr", "une", 1),
        ("en", "none", None),
    ],
)
def test_a_number_is_read_from_an_answer(code, text, number):
    assert load_language(code).number(text) == number
