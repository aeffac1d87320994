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

ROUNDABOUT = (
    "My daughter said I should have a word about the letter.",
    "I got a text about my visit and I am not sure what to do.",
    "Someone rang me yesterday about my slot.",
    "Something has come up with that thing on Thursday.",
    "The nurse told me to sort something out at the desk.",
    "My husband thinks there was a mix-up with the dates.",
    "I was told to pop in when I was passing.",
    "There was a note on my file, apparently.",
    "I am not sure that I am in the right place for this.",
    "It is about the paperwork from last month.",
)
"""Only those of which the classifier is unsure are played, as only they reach the model."""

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
