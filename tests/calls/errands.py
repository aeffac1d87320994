"""A caller with one errand, who only speaks, and answers whatever the agent asks."""

import re
from collections import Counter
from pathlib import Path

import yaml

from tests.calls.voices import natural
from vivoxx.config.profiles import load_profiles
from vivoxx.language import fold

LINES = yaml.safe_load(Path(__file__).with_name("callers.yaml").read_bytes())
PHRASES = load_profiles()["receptionist"].phrases
MAX_TURNS = 16
MAX_CORRECTIONS = 2
"""The right day can also be read back as "tomorrow"."""
OFFER_BY_TASK = {"question": "offer.passage", "raise_emergency": "offer.emergency", "call_staff": "offer.staff"}


class Errand:
    def __init__(self, task, language, voice=natural):
        self.task, self.language, self.voice = task, language, voice
        self.lines = LINES[language]["any"] | LINES[language][task]
        self.patient = self.lines.get("patient")
        if self.patient:
            self.lines["ask.spelling"] = self._spellings(self.patient["family"].upper())
        self._times_said = Counter()
        self._rehearse()

    async def run(self, caller):
        reply = await caller.reply()
        for _ in range(MAX_TURNS):
            if not (text := self.answer(caller.screen.question, reply)):
                return
            await caller.speak(self.voice(self.language, text))
            reply = await caller.reply()

    def answer(self, question, reply):
        """None once the agent has nothing more to ask."""
        if not question or (key := self._key_of(question)) == "ask.more":
            return None
        if (self.task, key) == ("call_staff", "leave_request.offer.task"):  # Nobody is at the desk.
            return None
        is_wrong = key == f"{self.task}.confirm" and self.lines.get("listens_for", "") not in reply.replace(" ", "")
        topic = "correction" if is_wrong and self._times_said["correction"] < MAX_CORRECTIONS else self._topic(key)
        wordings = self.lines[topic]
        self._times_said[topic] += 1
        return wordings[(self._times_said[topic] - 1) % len(wordings)]

    def _key_of(self, question):
        for key, template in PHRASES[self.language].items():
            literals = re.split(r"\{.*?\}", template.splitlines()[-1])
            is_question = re.search(r"\b(ask|offer|confirm)\b", key)
            if is_question and re.fullmatch(".+".join(map(re.escape, literals)), question):
                return key
        raise AssertionError(f"The profile has no such question: {question}")

    def _topic(self, key):
        """A question about anything else makes the caller say again what they came for."""
        key = key.replace("rest_of.person_name", "name").replace("rest_of.", "")
        if key in (f"{self.task}.confirm", f"{self.task}.offer.task", OFFER_BY_TASK.get(self.task)):
            return "confirm"
        key = key.removeprefix(f"{self.task}.")
        return key if key in self.lines else "wish"

    def _spellings(self, name):
        words = {word[0]: word for word in self.lines["alphabet"].split()}
        with_words = (f"{letter} {self.lines['as_in']} {words[letter]}" for letter in fold(name).upper())
        return [", ".join(name) + ".", ", ".join(with_words) + "."]

    def _rehearse(self):
        """So that no speech is made during the call."""
        for wordings in self.lines.values():
            for text in wordings if isinstance(wordings, list) else ():
                self.voice(self.language, text)
