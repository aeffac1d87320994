"""Reports the share of mouth cues within EBU R37, and fails if it is too low or if the mouth drifts."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.lipsync.call import hold_call
from benchmarks.lipsync.loudspeaker import open_loudspeaker
from benchmarks.lipsync.relay import Network
from benchmarks.lipsync.scoring import Score, errors_of, score
from vivoxx.errors import VivoxxError
from vivoxx.ops.up.background import up_in_background

NETWORKS = {"clean": Network(0, 0, loss=0), "20-80 ms, 2% loss": Network(20, 80, loss=0.02)}
LEAST_WITHIN_R37 = 0.95
MOST_DRIFT_MS = 17
"""One frame."""


def main(seconds: Annotated[int, typer.Option(min=10, help="The length of the call on each network.")] = 45) -> None:
    """Measures lip-sync in Chromium over real calls, on a clean network and on one with jitter and loss."""
    table = Table("network", "mouth", "cues", "within R37", "p5/p50/p95", "drift", "target", title_justify="left")
    table.title = "Lip-sync: sound minus mouth, in ms"
    verdicts = []
    with TemporaryDirectory() as folder, open_loudspeaker() as loudspeaker, up_in_background(Path(folder)) as stack:
        for name, network in NETWORKS.items():
            errors = errors_of(hold_call(stack, loudspeaker, network, seconds))
            face = score(errors.face_ms)
            verdicts.append(face.within_r37 >= LEAST_WITHIN_R37 and abs(face.drift_ms) <= MOST_DRIFT_MS)
            table.add_row(name, "Vivoxx", *_cells(face), "met" if verdicts[-1] else "missed")
            table.add_row("", "on arrival", *_cells(score(errors.on_arrival_ms)), end_section=True)
    Console().print(table)
    raise typer.Exit(0 if all(verdicts) else 1)


def _cells(result: Score) -> tuple[str, ...]:
    percentiles = "/".join(f"{ms:.0f}" for ms in result.percentiles_ms)
    return str(result.cues), f"{result.within_r37:.1%}", percentiles, f"{result.drift_ms:+.0f}"


if __name__ == "__main__":
    try:
        typer.run(main)
    except VivoxxError as error:
        raise SystemExit(str(error)) from None
