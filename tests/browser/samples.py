"""Screens as the worker sends them. A text with bars gives English, German and French."""

from sse_contract.screen import Button, Buttons, Card, Entry, Row, Screen

LANGUAGES = ("en", "de", "fr")

CALENDAR = (
    "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Vivoxx//EN\r\nBEGIN:VEVENT\r\nUID:5f0c2a7e9b1d4c3a@vivoxx\r\n"
    "DTSTAMP:20270104T100000Z\r\nDTSTART:20270113T093000Z\r\nDTEND:20270113T094500Z\r\n"
    "SUMMARY:Riverside Family Practice\r\nLOCATION:12 River Street\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
)
DAYS = "Wednesday {0} January|Mittwoch, {0}. Januar|Mercredi {0} janvier"
MOMENTS = "Wednesday 13 January, {0}|Mittwoch, 13. Januar, {0} Uhr|Mercredi 13 janvier, {0}"
ANYTHING_ELSE = "Is there anything else I can do for you?|Kann ich noch etwas für Sie tun?|Puis-je faire autre chose ?"

TASKS = Buttons(
    style="tasks",
    buttons=(
        Button(value="check_in", label="Check in|Anmelden|Annoncer mon arrivée"),
        Button(value="book_appointment", label="Book an appointment|Termin vereinbaren|Prendre rendez-vous"),
        Button(value="move_appointment", label="Move an appointment|Termin verschieben|Déplacer un rendez-vous"),
        Button(value="cancel_appointment", label="Cancel an appointment|Termin absagen|Annuler un rendez-vous"),
        Button(value="find_appointments", label="My appointments|Meine Termine|Mes rendez-vous"),
        Button(value="leave_request", label="Leave a message|Nachricht hinterlassen|Laisser un message"),
        Button(value="opening_hours", label="Opening hours|Öffnungszeiten|Horaires"),
        Button(value="goodbye", label="I am finished|Ich bin fertig|J’ai terminé", is_minor=True),
    ),
)
GO_BACK = Button(value="stop", label="Go back|Zurück|Retour", is_minor=True)
DAY_CHOICE = Buttons(
    style="options", buttons=(*(Button(value=str(day), label=DAYS.format(day)) for day in range(11, 17)), GO_BACK)
)
SLOT_CHOICE = Buttons(
    style="options",
    buttons=(
        *(Button(value=time, label=MOMENTS.format(time), detail="Dr Patel") for time in ("9:15", "10:30", "14:00")),
        Button(value="earlier", label="Earlier|Früher|Plus tôt", is_minor=True),
        Button(value="later", label="Later|Später|Plus tard", is_minor=True),
        Button(value="other_day", label="Another day|Anderer Tag|Un autre jour", is_minor=True),
        GO_BACK,
    ),
)
YES_OR_NO = Buttons(
    style="yes_no",
    buttons=(Button(value="yes", label="Yes|Ja|Oui"), Button(value="no", label="No|Nein|Non")),
    proposal_id="proposal",
)

NAME = Row(label="Name|Name|Nom", value="Maria Schmidt")
BORN = Row(label="Date of birth|Geburtsdatum|Date de naissance", value="14 March 1985|14. März 1985|14 mars 1985")
VISIT = (
    Row(label="When|Wann|Quand", value=MOMENTS.format("10:30")),
    Row(label="With|Bei|Avec", value="Dr Patel"),
    Row(label="Visit|Terminart|Motif", value="Check-up|Vorsorgeuntersuchung|Bilan de santé"),
)
AREA = Row(label="Wait in|Warten in|Attente", value="Waiting area B|Wartebereich B|La salle d’attente B")
ADVICE = Row(
    label="",
    value="This may be an emergency. I am alerting our staff.|Das kann ein Notfall sein. Ich alarmiere unser Team."
    "|Il peut s’agir d’une urgence. J’alerte notre équipe.",
)

SCREENS = {
    "tasks": ("How can I help you?|Wie kann ich helfen?|Comment puis-je vous aider ?", TASKS, None),
    "name": ("What is your full name?|Wie heißen Sie?|Quel est votre nom ?", Entry(style="name"), None),
    "spelling": (
        "Please spell or type your family name.|Bitte buchstabieren oder tippen Sie Ihren Nachnamen."
        "|Veuillez épeler ou écrire votre nom de famille.",
        Entry(style="name"),
        Card(rows=(NAME, BORN)),
    ),
    "date": (
        "What is your date of birth?|Wann sind Sie geboren?|Quelle est votre date de naissance ?",
        Entry(style="date"),
        Card(rows=(NAME,)),
    ),
    "digits": (
        "Which number can we call?|Unter welcher Nummer erreichen wir Sie?|À quel numéro vous rappeler ?",
        Entry(style="digits"),
        None,
    ),
    "days": ("Which day would suit you?|Welcher Tag passt Ihnen?|Quel jour vous convient ?", DAY_CHOICE, None),
    "slots": ("Which would you like?|Welchen möchten Sie?|Lequel préférez-vous ?", SLOT_CHOICE, None),
    "read-back": (
        "Shall I book it?|Soll ich das buchen?|Dois-je le réserver ?",
        YES_OR_NO,
        Card(title="Book an appointment|Termin vereinbaren|Prendre rendez-vous", rows=(NAME, BORN, *VISIT)),
    ),
    "ticket": (
        ANYTHING_ELSE,
        TASKS,
        Card(title="You are checked in.|Sie sind angemeldet.|C’est noté.", rows=(*VISIT, AREA), ticket="B14"),
    ),
    "booked": (
        ANYTHING_ELSE,
        TASKS,
        Card(title="It is booked.|Ihr Termin ist gebucht.|C’est réservé.", rows=VISIT, calendar=CALENDAR),
    ),
    "emergency": (
        "",
        TASKS,
        Card(title="Call 112 now|Wählen Sie jetzt 112|Appelez le 112", rows=(ADVICE,), is_urgent=True),
    ),
}


def screen(name, language="en", turn_id=1):
    question, widget, card = SCREENS[name]
    in_all = Screen(turn_id=turn_id, language=language, question=question, widget=widget, card=card)
    return Screen.model_validate(_translated(in_all.model_dump(mode="json"), language))


def _translated(value, language):
    match value:
        case dict():
            return {key: _translated(item, language) for key, item in value.items()}
        case list():
            return [_translated(item, language) for item in value]
        case str() if "|" in value:
            return value.split("|")[LANGUAGES.index(language)]
    return value
