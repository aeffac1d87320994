import pytest

from benchmarks.report import verdict


@pytest.mark.parametrize(
    ("ours", "peers", "target", "shown"),
    [
        (300, (600, 900), 0.5, ("0.50", "0.5: met")),
        (301, (900, 600), 0.5, ("0.50", "0.5: MISSED")),
        (1, (0, 3), 1, ("", "1: MISSED")),
        (6, (2, 3), 2, ("2.00", "2: met")),
        (0, (0, 0), 2, ("", "2: MISSED")),
    ],
)
def test_vivoxx_is_held_against_the_best_peer(ours, peers, target, shown):
    assert verdict({"vivoxx": ours, "livekit-fixed": peers[0], "pipecat-fixed": peers[1]}, target) == shown


def test_there_is_no_verdict_without_a_peer():
    assert verdict({"vivoxx": 300}, 0.5) == ("", "")
