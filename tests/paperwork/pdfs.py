"""Reading a PDF back."""

import io

import pdfplumber
import pypdfium2

INCH, MILLIMETRE = 72, 72 / 25.4


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def headed(pages, title):
    def large_letters(page):
        return "".join(char["text"] for char in page.chars if round(char["size"]) == 19)

    found = [page for page in pages if large_letters(page).startswith(title)]
    assert found
    return found


def text_of(pages):
    return "\n".join(page.extract_text() for page in pages)


def assert_within_margins(pages):
    for page in pages:
        for mark in (*page.chars, *page.lines, *page.rects, *page.curves):
            assert 15 < mark["x0"] <= mark["x1"] < page.width - 15
            assert 15 < mark["top"] <= mark["bottom"] < page.height - 15


def words_of(pages):
    """Whatever lines they were broken into."""
    return " ".join(text_of(pages).split())


def marked(pages, reader):
    """PDFium, which pdfplumber draws with, finds them many times faster."""
    quick = pypdfium2.PdfDocument(pages[0].pdf.stream.getvalue())
    texts = (quick[page.page_number - 1].get_textpage().get_text_bounded() for page in pages)
    return [page for page, text in zip(pages, texts, strict=True) if reader in text]


def strokes(page):
    """The ticks, and the halves of the crosses, that are printed as if in pencil."""
    return [
        [mark for mark in marks if mark["linewidth"] == 1.3] for marks in (page.curves, page.lines)
    ]
