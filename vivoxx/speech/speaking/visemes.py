"""From phones to the shapes of the mouth."""

import unicodedata
from collections.abc import Iterable

from sse_contract.speech import Viseme, VisemeName
from vivoxx.speech.speaking.voice import Phone

SOUNDS: dict[VisemeName, str] = {
    "PP": "pbmɱɸβʙ",
    "FF": "fvʋ",
    "TH": "θð",
    "DD": "tdɾʈɖ",
    "kk": "kgɡŋxχɣqcɟ",
    "CH": "ʃʒɕʑʂʐ",
    "SS": "sz",
    "nn": "nlɲɫɬʎɭɳ",
    "RR": "rɹɻʁʀɚɝ",
    "aa": "aɑæɐʌɶ",
    "E": "eɛəɜɘ",
    "I": "iɪᵻɨj",
    "O": "oɔɒøœɵ",
    "U": "uʊyʏwɥʉɯʍ",
    "sil": "^$.,;:!?",
}
SHAPES = {sound: name for name, sounds in SOUNDS.items() for sound in sounds}
PAUSE = "."
SHAPED_BY_WHAT_FOLLOWS = set("ˈˌhʔ")


def to_visemes(phones: Iterable[Phone], start_ms: float) -> list[Viseme]:
    """Without gaps: they last as long as the phones. Whatever falls before time zero is cut off."""
    spans: list[tuple[VisemeName, float]] = []
    end_ms = start_ms
    for phone in phones:
        begins_ms, end_ms = end_ms, end_ms + phone.duration_s * 1000
        symbols = unicodedata.normalize("NFD", phone.symbol)
        shapes = [SHAPES[symbol] for symbol in symbols or PAUSE if symbol in SHAPES]
        if not shapes and spans and SHAPED_BY_WHAT_FOLLOWS.isdisjoint(symbols):
            shapes = [spans[-1][0]]  # A length mark, an accent or a space holds the shape before it.
        for index, shape in enumerate(shapes, 1):
            if spans and spans[-1][0] == shape:
                spans.pop()
            spans.append((shape, begins_ms + (end_ms - begins_ms) * index / len(shapes)))
    if spans:
        spans[-1] = (spans[-1][0], end_ms)
    edges = [round(max(0, edge), 1) for edge in (start_ms, *(end for _, end in spans))]
    return [
        Viseme(name=name, start_ms=start, duration_ms=round(end - start, 1))
        for (name, _), start, end in zip(spans, edges, edges[1:], strict=False)
        if end > start
    ]
