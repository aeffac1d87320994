"""One leaflet, as each kind of program saves it."""

import io

import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

TITLE = "Café & Zugang"
DOGS = (
    "Hunde dürfen nicht in die Praxis, außer Assistenzhunden. Vor der Tür gibt es Haken für die Leine und einen Napf, "
    "den wir jeden Morgen mit frischem Wasser füllen."
)
COFFEE = "Ein Kaffee kostet 2 € – auch „Latte“."
CUPS = ("Tassen stehen links.", "Löffel liegen rechts.")
PASSAGES = [(f"{TITLE}. Hunde", DOGS), (f"{TITLE}. Getränke", " ".join([COFFEE, *CUPS]))]

MARKDOWN = f"# {TITLE}\n\n## Hunde\n\n{DOGS}\n\n## Getränke\n\n{COFFEE}\n\n- {CUPS[0]}\n- {CUPS[1]}\n"
TEXT = f"{TITLE}\n\nHunde\n\n{DOGS}\n\nGetränke\n\n{COFFEE}\n\n• {CUPS[0]}\n• {CUPS[1]}\n"
HTML = f"""<!doctype html><html><head><title>Praxis</title><style>p {{}}</style></head><body>
<nav><a href="/">Start</a></nav><main><h1>Caf&eacute; &amp; Zugang</h1><h2>Hunde</h2><p>{DOGS}</p>
<script>alert("Hallo")</script><h2>Getränke</h2>
<p>{COFFEE}</p><ul><li>{CUPS[0]}<li><a href="/x">{CUPS[1]}</a></ul></main><footer>Impressum</footer>"""


def word(*, has_styles=True, rows=()):
    document = docx.Document()
    document.add_heading(TITLE, 0)
    for heading, text in (("Hunde", DOGS), ("Getränke", COFFEE)):
        if has_styles:
            document.add_heading(heading, 1)
        else:
            document.add_paragraph().add_run(heading).bold = True
        document.add_paragraph(text)
    for item in CUPS:
        document.add_paragraph(item, "List Bullet")
    for row in rows:
        table = document.tables[0] if document.tables else document.add_table(0, len(row))
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(file := io.BytesIO())
    return file.getvalue()


def pdf(*, rows=(), copies=1, **options):
    styles = getSampleStyleSheet()
    lines = [
        ("Heading2", "Hunde"),
        ("Normal", DOGS),
        ("Heading2", "Getränke"),
        *(("Normal", one) for one in (COFFEE, *CUPS)),
    ]
    story = [
        Paragraph(text.replace("&", "&amp;"), styles[style]) for style, text in [("Title", TITLE), *lines * copies]
    ]

    def footer(canvas, document):
        if copies > 1:
            canvas.drawString(72, 30, f"Seite {document.page}")

    template = SimpleDocTemplate(file := io.BytesIO(), **options)
    template.build([*story, *([Table(rows, colWidths=220)] if rows else [])], onFirstPage=footer, onLaterPages=footer)
    return file.getvalue()
