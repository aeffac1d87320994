import io
import random
import textwrap
import unicodedata
import zipfile

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from tests.clinic.documents.leaflets import DOGS, HTML, MARKDOWN, PASSAGES, TEXT, TITLE, pdf, word
from vivoxx.clinic.documents import MAX_PAGE_CHARS, Document, read_document, reading
from vivoxx.clinic.documents.__main__ import outcome_for
from vivoxx.clinic.documents.formats import convert
from vivoxx.clinic.documents.reading import MAX_PDF_PAGES, MAX_UNPACKED_BYTES
from vivoxx.clinic.search import Page, split_page
from vivoxx.tenancy.problems import Invalid

HOURS = [("Montag", "8 bis 12 Uhr und wieder von 14 bis 18 Uhr"), ("Dienstag", "9 bis 12 Uhr")]
SAVED_AS = {
    "utf-8": str.encode,
    "with a BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "on Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "with loose spaces": lambda text: ("\n" + text.replace("\n", "  \n").replace("2 €", "2\u00a0€")).encode(),
}


def passages(name, content):
    document = convert(name, content)
    return split_page(Page("page", "de", document.title, document.markdown))


def blank_pdf(pages):
    canvas = Canvas(file := io.BytesIO())
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def illustrated_pdf(*captions):
    """Each page has a picture all over it, and a number in its margin."""
    canvas = Canvas(file := io.BytesIO())
    for number, caption in enumerate(captions, start=1):
        canvas.drawInlineImage(Image.new("L", (8, 8)), 0, 0, 595, 841)
        canvas.drawString(72, 400, caption)
        canvas.drawString(72, 30, str(number))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def zipped(name, content, onto=b""):
    with zipfile.ZipFile(file := io.BytesIO(onto), "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("saving", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "text"), [("a.md", MARKDOWN), ("A.TXT", TEXT), ("a.htm", HTML)], ids=["md", "txt", "html"]
)
def test_a_text_file_gives_the_same_passages_however_it_was_saved(name, text, saving):
    assert passages(name, SAVED_AS[saving](text)) == PASSAGES


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("styles.docx", word),
        ("bold-headings.docx", lambda: word(has_styles=False)),
        ("misnamed.doc", word),
        ("a.pdf", pdf),
        ("front-matter.md", lambda: f"---\ntitle: Zugang\ntags:\n  - praxis\n---\n{MARKDOWN}".encode()),
        ("wrapped.txt", lambda: TEXT.replace(DOGS, textwrap.fill(DOGS, 60)).encode()),
    ],
)
def test_every_format_gives_the_same_passages(name, make):
    assert convert(name, make()).title == TITLE
    assert passages(name, make()) == PASSAGES


@pytest.mark.parametrize(("name", "make"), [("a.docx", word), ("a.pdf", pdf)])
def test_a_tables_rows_stay_whole(name, make):
    spoken = " ".join(passage.text for passage in passages(name, make(rows=HOURS))).replace(",", "")
    assert spoken.endswith("14 bis 18 Uhr. Dienstag 9 bis 12 Uhr.")


def test_a_pdfs_running_footer_is_not_spoken():
    assert [passage.text for passage in passages("a.pdf", pdf(copies=12))] == [text for _, text in PASSAGES] * 12


def test_text_over_a_picture_is_read_as_a_recognised_scans_is():
    assert convert("a.pdf", illustrated_pdf("Hunde warten.", "Katzen auch.")).markdown == "Hunde warten. Katzen auch."


def test_signs_in_plain_text_are_not_taken_for_markup():
    text = "24. Dezember: zu.\n\n    Kinder <6 zahlen 2*3 Euro, siehe info_blatt_2 [neu]."
    assert passages("Feier_tage.txt", text.encode()) == [("Feier tage", " ".join(text.split()))]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("scan.pdf", lambda: blank_pdf(1), "text recognition"),
        ("partly-scanned.pdf", lambda: illustrated_pdf("Hunde warten.", ""), "Page 2 is a scan"),
        ("locked.pdf", lambda: pdf(encrypt="secret"), "password"),
        ("book.pdf", lambda: blank_pdf(MAX_PDF_PAGES + 1), "over 50 pages"),
        ("cut-off.docx", lambda: word()[:2000], "damaged"),
        ("old.doc", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old format"),
        ("sheet.xlsx", lambda: zipped("xl/workbook.xml", "<a/>"), "Word (.docx)"),
        ("letter.txt", lambda: rb"{\rtf1 Hallo}", "Word (.docx)"),
        (
            "pictures.docx",
            lambda: zipped("word/media/a.bmp", bytes(MAX_UNPACKED_BYTES), word()),
            "unpacks to over 50 MB",
        ),
        ("no-bom.txt", lambda: TEXT.encode("utf-16-le"), "UTF-8"),
        ("empty.md", bytes, "no text"),
        ("long.md", lambda: b"word " * MAX_PAGE_CHARS, "a page holds 50,000"),
        ("deep.html", lambda: b"<div>" * 5000 + b"Hallo", "Split it"),
    ],
)
def test_a_file_that_cannot_be_used_is_told_why(name, make, cause):
    assert cause in outcome_for(name, make()).message


@pytest.mark.parametrize(("name", "make"), [("a.docx", word), ("a.pdf", pdf)])
def test_a_damaged_file_gives_a_page_or_a_message(name, make):
    whole, chance = make(), random.Random(7)
    for _ in range(15):
        cut = chance.randrange(len(whole))
        outcome = outcome_for(name, whole[:cut] + chance.randbytes(40) + whole[cut + 40 :])
        assert outcome.markdown if isinstance(outcome, Document) else outcome.message


async def test_reading_is_stopped_at_its_time_limit(monkeypatch):
    monkeypatch.setattr(reading, "MAX_READING_S", 0)
    with pytest.raises(Invalid, match="takes too long"):
        await read_document("a.md", MARKDOWN.encode())
