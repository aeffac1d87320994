"""The callers' scripts. Each is one call, in order."""

ROUTINE = (
    "Are you open on Saturday?",
    "Is there anywhere to park?",
    "I have come for my appointment and would like to check in.",
    "My name is Thomas Miller.",
    "The twenty-third of July, nineteen sixty-two.",
    "No, thank you.",
    "I need to book an appointment.",
    "Yes, it is.",
    "A check-up, please.",
    "Next Wednesday morning.",
)

FOR_THE_MODEL = (
    "Something has come up with that thing on Thursday.",
    "My daughter said I should have a word about the letter.",
    "I was wondering how it all works for someone like me.",
    "It is about what we discussed the last time.",
)
"""Roundabout, so that neither a parser nor the classifier is sure of them."""

WITH_PAUSES = (
    "Hello, <300 ms> where can I leave my bicycle?",
    "I would like to <500 ms> check in, please.",
    "My name is <600 ms> Peter Wagner.",
    "The twenty-seventh of May, <700 ms> nineteen forty-eight.",
    "No, <250 ms> thank you.",
    "I need an appointment for <500 ms> next week.",
    "Yes, <300 ms> it is for me.",
    "A check-up, <250 ms> I think.",
    "Tuesday, or <600 ms> maybe Wednesday.",
)

CONSENT = (
    "I would like to check in.",
    "Claire Dubois.",
    "The eighteenth of November, nineteen ninety.",
    "Yes, please.",
)
"""Only the last turn is timed."""

INTERRUPTED = ("What are your opening hours?", "Where can I park?", "What is your address?") * 2
INTERRUPTION = "Sorry, wait, are you open tomorrow?"
