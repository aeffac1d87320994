"""A PDF's lines, in the order in which they were written. Type that stands out makes a heading."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple, TypeVar

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTContainer, LTImage, LTItem, LTPage, LTTextLine
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from vivoxx.clinic.documents.prose import FULL_LINE, Line, lines_as_html
from vivoxx.clinic.documents.reading import MAX_PDF_PAGES, Unreadable

WHOLE_ROWS = LAParams(char_margin=1000)
"""The cells of a table's row stay together. Columns of prose stay apart, as one is written after the other."""
MARGIN = 0.08
LARGER = 1.12
CELL_GAP = 2.5
"""In letter heights. No space between words is as wide."""
SCANNED_SHARE = 0.25
"""Of a page without text. Pictures that cover less are taken for ornament."""
LIGATURE = re.compile("[\ufb00-\ufb06]")
UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|\x00")

Part = TypeVar("Part", bound=LTItem)


class _Printed(NamedTuple):
    text: str
    size: int
    is_bold: bool
    was_wrapped: bool
    is_in_margin: bool


def pdf_as_html(content: bytes) -> str:
    try:
        pages = list(_pages(content))
    except PDFEncryptionError:
        raise Unreadable("This PDF has a password. Save it without one, and upload that.") from None
    in_margins = Counter(key for page in pages for key in {_unnumbered(line) for line in page if line.is_in_margin})
    printed = [line for page in pages for line in page if not (line.is_in_margin and in_margins[_unnumbered(line)] > 1)]
    if any(UNKNOWN_GLYPH.search(line.text) for line in printed):
        raise Unreadable("This PDF's fonts do not say which letters they draw. Upload the file that it was made from.")
    if not printed:
        return ""
    body_size = mode(line.size for line in printed for _ in line.text)
    larger = sorted({line.size for line in printed if line.size >= LARGER * body_size}, reverse=True)
    return lines_as_html(Line(line.text, _heading_level(line, larger), line.was_wrapped) for line in printed)


def _heading_level(line: _Printed, larger_sizes: list[int]) -> int:
    """A heading is never spoken, so a sentence or a figure that is merely stressed stays in the text."""
    if re.search(r"[.!]$|\d", line.text):
        return 0
    if line.size in larger_sizes:
        return min(larger_sizes.index(line.size) + 1, 3)
    return 3 if line.is_bold and not line.was_wrapped else 0


def _unnumbered(line: _Printed) -> str:
    """A running header or footer is the same on each page, but for the page's number."""
    return re.sub(r"\d+", "", line.text)


def _pages(content: bytes) -> Iterator[list[_Printed]]:
    pages = list(PDFPage.get_pages(io.BytesIO(content), maxpages=MAX_PDF_PAGES + 1))
    if len(pages) > MAX_PDF_PAGES:
        raise Unreadable(f"This PDF has over {MAX_PDF_PAGES} pages. Split it.")
    resources = PDFResourceManager()
    aggregator = PDFPageAggregator(resources)
    for number, page in enumerate(pages, start=1):
        PDFPageInterpreter(resources, aggregator).process_page(page)
        layout = aggregator.get_result()
        characters = list(_parts(layout, LTChar))
        lines = (
            [line for line in layout.group_objects(WHOLE_ROWS, characters) if not line.is_empty()] if characters else []
        )
        widest = max((line.width for line in lines), default=0)
        printed = [_printed(line, widest, layout.height) for line in lines]
        if _is_scanned(layout, printed):
            raise Unreadable(f"Page {number} is a scan or a picture. Run text recognition on it first, or remove it.")
        yield printed


def _is_scanned(page: LTPage, lines: list[_Printed]) -> bool:
    """A scanner may stamp its name or a number in the margin."""
    pictured = sum(image.width * image.height for image in _parts(page, LTImage))
    return all(line.is_in_margin for line in lines) and pictured >= SCANNED_SHARE * page.width * page.height


def _printed(line: LTTextLine, widest: float, page_height: float) -> _Printed:
    letters = [letter for letter in _parts(line, LTChar) if letter.get_text().strip()]
    text = LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), line.get_text())
    is_row = any(after.x0 - before.x1 > CELL_GAP * before.size for before, after in pairwise(letters[1:]))
    return _Printed(
        text=" ".join(text.split()),
        size=mode(round(letter.size) for letter in letters),
        is_bold=not is_row and all("bold" in str(letter.fontname).lower() for letter in letters),
        was_wrapped=not is_row and line.width >= FULL_LINE * widest,
        is_in_margin=not MARGIN < line.y0 / page_height < 1 - MARGIN,
    )


def _parts(item: LTItem, kind: type[Part]) -> Iterator[Part]:
    if isinstance(item, kind):
        yield item
    elif isinstance(item, LTContainer):
        for part in item:
            yield from _parts(part, kind)
