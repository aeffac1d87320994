import pytest

from tests.worker.hearing_scene import WORDS, Scene


@pytest.mark.parametrize("provider", ["dudoxx-stt", "deepgram-onprem"], ids=["provisional", "finals only"])
@pytest.mark.parametrize("seed", range(8))
def test_in_any_rhythm_and_across_changes_of_language_every_word_arrives_once(monkeypatch, seed, provider):
    scene, words = Scene(monkeypatch, seed, provider), WORDS[5:21]
    chance = scene.chance

    async def script():
        for word in words:
            scene.pause_s = chance.choice([0.1, 0.1, 0.5, 1.5])
            await scene.say(word, chance.uniform(0.05, 0.6))
            for _ in range(2):
                await scene.wait(chance.choice([0, 0.03, 0.07, 0.1, 0.2, 0.8]))
                if chance.random() < 0.1:
                    scene.hearing.switch_language(chance.choice(["en", "de"]))

    assert " ".join(scene.turns_of(script)).split() == words


@pytest.mark.parametrize("lost_after_s", [0.1, 0.3, 0.6])
@pytest.mark.parametrize(("first", "second"), [("yes", "but"), ("no", "yes")])
def test_a_connection_lost_within_a_turn_never_leaves_a_yes_standing_alone(monkeypatch, first, second, lost_after_s):
    scene = Scene(monkeypatch)
    scene.pause_s = 1.5

    async def script():
        await scene.say(first)
        await scene.wait(lost_after_s)
        await scene.wire.close()
        await scene.wait(0.7 - lost_after_s)
        await scene.say(second)
        await scene.wait(5)
        await scene.say("word0")

    *before, after = scene.turns_of(script)
    assert ("yes" in before, after) == (False, "word0")


def test_a_second_hearing_that_finds_nothing_neither_loses_a_word_nor_doubles_it(monkeypatch):
    scene = Scene(monkeypatch)

    async def script():
        await scene.say("no")
        await scene.wait(0.5)
        scene.models.hears_words = False
        await scene.say("word0")
        await scene.wait(1.3)
        scene.models.hears_words = True
        await scene.say("word1")

    assert scene.turns_of(script) == ["no", "word1"]


def test_a_long_dictation_on_a_busy_machine_is_not_heard_again_from_its_start_at_every_lull(monkeypatch):
    scene, words = Scene(monkeypatch), WORDS[5:30]

    async def script():
        for word in words:
            await scene.say(word)
            await scene.wait(0.4)

    assert scene.turns_of(script) == [" ".join(words)]
    assert scene.models.longest_s < 5
