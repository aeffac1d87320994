import random

import pytest

from vivoxx.language import load_language


def each(**by_language):
    return [(code, text.strip()) for code, texts in by_language.items() for text in texts.split("|")]


YES = each(
    en="""Yes. | Yeah, that's right. | Yep | That works for me. | Sounds great, thanks. | Perfect, thank you so much!
    | Okay. | That's true | Affirmative | Absolutely correct. | Yes please, go ahead and book it. | No problem.
    | Sure, why not. | That suits me fine. | Lovely, see you then. | That is exactly right | You are correct
    | I'm happy with that. | Yes, that time works well for me. | Everything looks good. | Sounds like a plan
    | Yes, I'll take it. | Fine by me. | Um, yes. | thats right | Yes, that's all correct. | It sure is
    | You got that right | That is not a problem | Yes, that's the one. | I'd love that, thank you | Yes, I am.
    | Yes, I do. | Most definitely | Yes, it's still me. | Yes, let's do that. | That will be fine with me
    | Great, please confirm the booking. | You have it right. | Yes, that's what I asked for.
    | That date and time work for me. | Correct, please make the reservation.
    | Yes, could you book it for me? | Everything you said is true.
    | That is not false. | I don't disagree. | Uh-huh. | Mm-hm, that's right. | Definately | Yes, I don't mind.
    | I'm sure that's right. | Yes, please do that right away. | Perfect, you've been very helpful.""",
    de="""Jaaa.
    | Ja. | Ja, genau. | Ja, das passt. | Das passt mir gut, danke. | Stimmt. | Richtig. | In Ordnung.
    | Einverstanden. | Kein Problem. | Ja, bitte buchen Sie das. | Sehr gerne. | Alles klar. | Das ist korrekt.
    | Ja, das bin ich. | Klingt gut. | Perfekt, vielen Dank. | Aber gerne! | Jawohl | Ja, machen Sie das bitte.
    | Den nehme ich. | Ja, das stimmt so. | Okay, das geht. | Das wäre super. | Ja, geht.
    | Ja, das können wir so machen. | Das ist nicht falsch. | Ja, keine Einwände. | Selbstverständlcih""",
    fr="""Oui. | Oui, c'est ça. | D'accord. | Ça me va très bien, merci. | C'est parfait. | Tout à fait. | Bien sûr.
    | Oui, s'il vous plaît. | Pas de problème. | Pourquoi pas. | Je confirme. | Oui, allez-y. | Ça marche.
    | Cela me convient. | C'est exact. | Oui, c'est bien moi. | Volontiers. | Ouais, c'est bon. | Mais oui.
    | Très bien, merci beaucoup. | Oui, je le prends. | Oui, vous pouvez réserver. | Oui, ça ira.
    | Ce n'est pas faux. | Je n'y vois pas d'inconvénient. | Parfaitment""",
)
NO = each(
    en="""No. | Nope, not it. | That is false | I don't think so. | No thanks. | That's not right. | Not really.
    | That doesn't work for me. | I'd rather not. | Right, no. | No, that's fine. | Absolutely not | Please don't.
    | I can't make that. | That isn't what I said. | I'm good, thanks. | No way | That's incorrect
    | Certainly not. | Yes, but Friday. | Yes at three. | Okay, can we do 4 pm? | Sure, make it Tuesday.
    | Yes, with Doctor Patel instead. | Actually, change it to the 14th. | No, that's not okay.
    | Sorry, that won't be possible | No, wait. | No, I don't know that doctor, use another | That is not accurate
    | I do not agree | It's not a good time. | No thanks, maybe some other time. | That's incorect""",
    de="""Nein. | Nein, danke. | Nee. | Das stimmt nicht. | Lieber nicht. | Das passt mir leider nicht.
    | Auf keinen Fall. | Ja, aber am Freitag. | Ja, um drei. | Das ist falsch. | Da kann ich nicht.
    | Ich glaube nicht. | Nicht richtig. | Okay, geht auch Dienstag? | Ja, nein. | Das ist nicht in Ordnung.""",
    fr="""No.
    | Non. | Non merci. | Pas du tout. | Ça ne me va pas. | Ce n'est pas ça. | Oui mais vendredi.
    | Si possible demain. | Je ne peux pas. | C'est faux. | Oui, à quinze heures. | Je ne suis pas d'accord.
    | Plutôt jeudi. | C'est pas bon.""",
)
NEITHER = each(
    en="""Maybe. | I think so. | Yes, wait. | Yes? | Okay? | Mm-hm. | Uh-uh | Uh, huh? | Hmm. | Ahem.
    | Thank you. | Is that right | Yes, I guess. | Probably, yes. | Yeah right. | Yes and | I'm not sure.
    | Yes, cancel it. | Okay, let me ask my wife. | Yes, if it's free. | Sure, can I see Patel?
    | Yes, at the Oakland address. | Okay, can I have it at the other address? | Good morning. | Are you sure
    | Yes, for my son. | Right now? | Okay, how much is it, before I decide?
    | Yes, and can you also cancel my other one? | Fine, whatever. | Is it okay | Would that be okay
    | I want to confirm the time | Okay, what was the time? | Yes, my phone number is wrong
    | Right, what day was that? | Yes, can you repeat that? | Okay, is it a woman? | All is well | Do you
    | I'd like to be sure | Good question. | Can you confirm | Please confirm the details
    | Okay, where else could I go? | Yes, I think. | That's a good question | You are | Okay, I'm going.
    | Okay, so | Great, a video call please. | Good to know. | Okay, I'll consider it. | Okay, I'll let you know.
    | Right, I have an appointment then. | Yes, that's too much. | That would have been great. | Yes, I
    | Okay, well | Yes, for the | Right, the thing is | You are awesome | Okay, I have to go
    | Book it? | Yes, can you? | Yes I can't | Could you cancel it? | Can you book it with Patel?
    | I'm sure you are | Sure, what number? | Yes, which address? | She said yes. | That was fine. | Sure you did.
    | I'd like to agree | That's not not wrong | That's icorrect | Uncorrect | That is partly correct
    | Okay, can you find a specialist? | Be precise | You should confirm | No. problem
    | Correct that. | Please correct the time. | The day is right. | I want the correct date | Deal with it
    | I have to work then | I'd have to confirm that | I want a convenient time | It's fine as it is | I was right""",
    de="""Vielleicht. | Ich glaube schon. | Ja, Moment. | Ja? | Mhm. | Jein. | Weiß nicht.
    | Danke. | Guten Morgen. | Ja, absagen. | Ja, wenn es sein muss. | Ist das richtig | Na ja.
    | Ja, für meinen Sohn. | Ja und | Gut, ich frage meine Frau. | Ja, bei Weber. | Stimmt das | Wie bitte?
    | Okay, wann war das? | Passt das | Ja, welche Nummer? | Na toll. | Unkorekt | Ich bin da.
    | Ja, äh | Ich hätte gern den Tag.""",
    fr="""Peut-être. | Je pense que oui. | Oui, attendez. | Oui ? | Hum. | Je ne sais pas.
    | Merci. | Bonjour. | Oui, annulez. | Oui, si c'est gratuit. | Bon. | Si. | Oui, pour mon fils. | Oui et
    | D'accord, c'était quand ? | Est-ce correct | Mouais. | Oui, chez Martin. | C'est bien ça ?
    | Oui, quel numéro ? | Ça marche plus. | C'était parfait. | Je le garde. | Ça va, merci.""",
)


@pytest.mark.parametrize(("code", "text"), YES)
def test_plain_agreement_is_yes(code, text):
    assert load_language(code).answer(text) == ("yes", "", True)


@pytest.mark.parametrize(("code", "text"), NO)
def test_a_refusal_or_a_correction_is_no(code, text):
    assert load_language(code).answer(text).verdict == "no"


@pytest.mark.parametrize(("code", "text"), NEITHER)
def test_doubt_noise_and_unknown_words_are_not_consent(code, text):
    assert load_language(code).answer(text).verdict != "yes"


@pytest.mark.parametrize(
    ("code", "opening", "question"),
    [
        ("en", "Yes.", "What's the address?"),
        ("en", "That works for me,", "and where can I park?"),
        ("en", "Yes please.", "Do I need to bring my insurance card?"),
        ("en", "Sounds good", "can you give me their phone number"),
        ("en", "Great.", "How long does the examination take?"),
        ("en", "Yes, that's it.", "Does the dentist offer cosmetic services?"),
        ("de", "Ja, passt.", "Wo kann ich parken?"),
        ("de", "Genau.", "Wie ist die Adresse?"),
        ("fr", "Oui.", "Quelle est l'adresse ?"),
        ("fr", "Parfait.", "Est-ce qu'il y a un parking ?"),
    ],
)
def test_a_question_that_changes_nothing_may_follow_a_yes(code, opening, question):
    assert load_language(code).answer(f"{opening} {question}") == ("yes", question, False)


def test_a_question_after_a_no_is_kept():
    assert load_language("en").answer("No. What's the address?") == ("no", "What's the address?", False)


@pytest.mark.parametrize(
    ("code", "plain", "saying_more"),
    [
        (
            "en",
            "No, thanks. | Nothing else. | No, that's all, thank you. | No, I'm good. | Not right now.",
            "A different one | No, Friday | No, wait",
        ),
        ("de", "Nein danke. | Nein, das war's. | Nein, sonst nichts.", "Nein, lieber später"),
        ("fr", "Non merci. | Non, c'est tout. | Rien d'autre.", "Non, plutôt demain"),
    ],
)
def test_a_no_is_plain_only_when_it_says_nothing_more(code, plain, saying_more):
    answer = load_language(code).answer
    assert {answer(text) for text in plain.split("|")} == {("no", "", True)}
    assert not any(answer(text).is_plain for text in saying_more.split("|"))


@pytest.mark.parametrize(
    ("code", "text", "action"),
    [
        ("en", "Yes, cancel it.", "cancel"),
        ("en", "Yes, please cancel the appointment.", "cancel"),
        ("en", "Yes, move it.", "reschedule"),
        ("en", "Yes, book it.", "book"),
        ("en", "Yes, check me in.", "check_in"),
        ("de", "Ja, bitte absagen.", "cancel"),
        ("fr", "Oui, annulez-le.", "cancel"),
    ],
)
def test_naming_an_action_agrees_to_that_action_alone(code, text, action):
    actions = ("book", "reschedule", "cancel", "check_in", "leave_request")
    assert [a for a in actions if load_language(code).answer(text, action=a).verdict == "yes"] == [action]


@pytest.mark.parametrize(("code", "text"), [("en", "I'll be there."), ("de", "Ich komme."), ("fr", "Je viendrai.")])
def test_a_promise_to_come_agrees_to_no_cancellation(code, text):
    actions = ("book", "reschedule", "cancel")
    assert [a for a in actions if load_language(code).answer(text, action=a).verdict == "yes"] == ["book", "reschedule"]


def test_no_yes_survives_a_refusal_or_an_unknown_word_beside_it():
    chance = random.Random(1)
    for _ in range(3000):
        code, agreement = chance.choice(YES)
        spoiler = chance.choice([*(text for other, text in NO if other == code), "Zorblat."])
        parts = [agreement.rstrip(".!") + chance.choice(".,"), spoiler.rstrip(".") + "."]
        chance.shuffle(parts)
        assert load_language(code).answer(" ".join(parts)).verdict != "yes", parts


@pytest.mark.parametrize(
    ("code", "approval", "outright"),
    [
        ("en", "That time works for me.", "That's right."),
        ("en", "I want that appointment.", "Please do."),
        ("de", "Der Termin passt.", "Ja, gut."),
        ("fr", "Le rendez-vous me convient.", "D'accord."),
    ],
)
def test_approval_of_an_appointment_does_not_cancel_it(code, approval, outright):
    verdicts = [load_language(code).answer(text, action="cancel").verdict for text in (approval, outright)]
    assert verdicts == ["unsure", "yes"]
