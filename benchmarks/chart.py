"""Draws the median replies as bars, with Vivoxx's split into its stages."""

from collections.abc import Iterator, Mapping

from benchmarks.contenders import Name
from benchmarks.stages import STAGES

MEDIAN = "reply p50, ms"
UNSEEN = "there and back"
COLOURS = dict(zip((UNSEEN, *STAGES), ("#9fb8c4", "#0f6b78", "#e0a030", "#b5483a", "#6a54a3", "#4d9a5f"), strict=True))
PEER_COLOUR = "#8a8f98"
LEFT_PX, BARS_PX, ROW_PX, WIDTH_PX = 120, 520, 38, 730

Figures = Mapping[str, float]


def reply_chart(contenders: Mapping[Name, Figures]) -> str:
    """An SVG. `contenders` all have a median."""
    px_per_ms = BARS_PX / max(figures[MEDIAN] for figures in contenders.values())
    rows = [
        f'<g transform="translate(0 {14 + ROW_PX * row})">{"".join(_row(name, figures, px_per_ms))}</g>'
        for row, (name, figures) in enumerate(contenders.items())
    ]
    legend_px = 22 + ROW_PX * len(rows)
    legend = [
        f'<g transform="translate({14 + 122 * column} {legend_px})"><rect width="12" height="12" fill="{colour}"/>'
        f'<text x="17" y="11">{stage}</text></g>'
        for column, (stage, colour) in enumerate(COLOURS.items())
    ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH_PX} {legend_px + 26}" '
            'font-family="sans-serif" font-size="13">',
            '<title>Median reply</title><rect width="100%" height="100%" fill="white"/>',
            *rows,
            *legend,
            "</svg>\n",
        ]
    )


def _row(name: str, figures: Figures, px_per_ms: float) -> Iterator[str]:
    stages_ms = {stage: figures[f"{stage}, ms"] for stage in STAGES if f"{stage}, ms" in figures}
    rest_ms = max(figures[MEDIAN] - sum(stages_ms.values()), 0)
    parts = [(COLOURS[UNSEEN] if stages_ms else PEER_COLOUR, rest_ms)]
    parts += [(COLOURS[stage], ms) for stage, ms in stages_ms.items()]
    yield f'<text x="14" y="18">{name}</text>'
    x_px: float = LEFT_PX
    for colour, ms in parts:
        yield f'<rect x="{x_px:.1f}" width="{ms * px_per_ms:.1f}" height="26" fill="{colour}"/>'
        x_px += ms * px_per_ms
    yield f'<text x="{x_px + 8:.1f}" y="18">{figures[MEDIAN]:.0f} ms</text>'
