import random

import pytest

from vivoxx.worker.echo import TAIL_FRAMES, EchoGate


def let_through(*, echo, delay_ms, caller=0.0, caller_from_ms=0, seed=0):
    """When the gate was open, while the agent spoke for nine seconds in syllables of random loudness."""
    chance, gate, opened = random.Random(seed), EchoGate(), []
    syllables = [chance.choice([0.0, 0.03, 0.1, 0.2]) for _ in range(90)]
    for ms in range(9000):
        if ms % 20 == 0:
            gate.sent(syllables[ms // 100])
        if ms % 32 == 0:
            returned = syllables[(ms - delay_ms) // 100] * echo if ms >= delay_ms else 0
            level = max(returned, caller if ms >= caller_from_ms else 0)
            if not gate.is_echo(level) and level:
                opened.append(ms)
    return opened


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("delay_ms", [50, 300, 500])
def test_an_echo_at_minus_20_db_never_gets_through(delay_ms, seed):
    assert let_through(echo=0.1, delay_ms=delay_ms, seed=seed) == []


def test_a_caller_gets_through_an_echo_at_once():
    assert let_through(echo=0.1, delay_ms=200, caller=0.06, caller_from_ms=6400)[0] == 6400


def test_without_an_echo_even_a_whisper_gets_through():
    assert let_through(echo=0, delay_ms=0, caller=0.003, caller_from_ms=6400)[0] == 6400


def test_without_an_echo_a_quiet_caller_is_heard_early_in_the_greeting():
    assert let_through(echo=0, delay_ms=0, caller=0.01, caller_from_ms=1920)[0] == 1920


def test_a_caller_who_often_interrupts_is_not_learnt_as_an_echo():
    gate = EchoGate()
    for _ in range(20):
        for level in [0] * 12 + [0.15] * 4:
            gate.sent(0.3)
            gate.is_echo(level)
        for _ in range(TAIL_FRAMES):
            gate.sent(0)
        gate.is_echo(0)
    gate.sent(0.3)
    assert not gate.is_echo(0.02)
