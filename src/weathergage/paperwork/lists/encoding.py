"""From bytes to text. An old code page is not declared, so it is told by the words it spells."""

import codecs
import re
from itertools import islice

from weathergage.messages import t
from weathergage.paperwork.lists.sheet import Unreadable
from weathergage.paperwork.report import Report

SAMPLE = 4_096
MOST_WORDS_WEIGHED = 300
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # It begins as UTF-16's mark does, so it goes first.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
CODE_PAGES = {
    "cp1252": t("Western European (Windows-1252)"),
    "cp1251": t("Cyrillic (Windows-1251)"),
    "cp1250": t("Central European (Windows-1250)"),
    "cp1254": t("Turkish (Windows-1254)"),
    "cp1253": t("Greek (Windows-1253)"),
    "koi8-r": t("Cyrillic (KOI8-R)"),
    "cp866": t("Cyrillic (DOS 866)"),
    "mac-roman": t("Western European (Mac Roman)"),
    "cp850": t("Western European (DOS 850)"),
    "iso8859-2": t("Central European (ISO 8859-2)"),
    "cp932": t("Japanese (Shift JIS)"),
}
ALPHABETS = (
    "a-zäöüß",
    "a-zàâæçéèêëîïôœùûü",
    "a-záéíñóúüàèìòù",
    "a-záâãàçéêíóôõú",
    "a-zåäöæøé",
    "a-záðéíóúýþæö",
    "a-ząćęłńóśźż",
    "a-pr-vyzáčćďđéěíňóřšťúůýž",
    "a-záéíóöőúüű",
    "a-zăâîşţ",
    "a-zçğıi̇öşüâî",
    "а-яёіїєґ",
    "α-ωάέήίόύώϊϋ",
    "ぁ-ヿ一-鿿",
)
IN_ONE_ALPHABET = re.compile("|".join(f"[{letters}]+" for letters in ALPHABETS))
ACCENT_UPON_ACCENT = re.compile("[à-ÿ]{3}|^[à-ÿ]{2}$")
CONTROL = re.compile(rb"[\1-\x08\x0e-\x1a]")
LETTERS = re.compile(r"[^\W\d_¼½¾]+")
# Signs keep their own company: a fraction or an inch mark is never inside a word.
STRAY_SIGN = re.compile(
    r"[^\w\0-\x7f\xa0×“”„‘’«»–—…°£€№·•´]|[^\W\d][¼½¾“”„«»…°£€№·•][^\W\dx]|[A-Z]\xa0[a-z]"
)
# A word with a high byte. Starting only at a word's start keeps the search linear.
FOREIGN_WORD = re.compile(rb"(?<![@-{\x80-\xff])[@-{]{0,30}[\x80-\xff][@-{}~\x80-\xff]{0,60}")


def decode(raw: bytes, report: Report) -> str:
    encoding = next((name for mark, name in MARKS.items() if raw.startswith(mark)), None)
    encoding = encoding or _unmarked_utf_16(raw[:SAMPLE])
    if not encoding and len(CONTROL.findall(raw[:SAMPLE])) > SAMPLE // 50:
        raise Unreadable(t("it is neither text nor an XLSX workbook"))
    try:
        return raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise Unreadable(t("its text is damaged at byte {byte}", byte=error.start)) from None
    page = _likeliest_code_page(raw)
    report.note(
        t("The file is not Unicode, so check accented names. Its code page: {instances}."),
        CODE_PAGES[page],
    )
    return raw.decode(page, errors="replace")


def _unmarked_utf_16(sample: bytes) -> str | None:
    """Its digits and separators each have a zero byte, always on the same side."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) <= len(sample) // 10:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _likeliest_code_page(raw: bytes) -> str:
    """A list has too few words for letter frequencies alone, which serve only to break a tie."""
    words = [found[0] for found in islice(FOREIGN_WORD.finditer(raw), MOST_WORDS_WEIGHED)]
    oddities = {
        page: sum(_is_odd(word.decode(page, errors="replace")) for word in words)
        for page in CODE_PAGES
    }
    best = [page for page in CODE_PAGES if oddities[page] == min(oddities.values())]
    if len(best) == 1 or "cp1252" in best:
        return best[0]
    import chardet  # It is slow to load, and seldom needed.

    guesses = (guess["encoding"] for guess in chardet.detect_all(b" ".join(words)))
    named = (
        name.lower().replace("windows-", "cp").replace("ibm", "cp") for name in guesses if name
    )
    return next((page for page in named if page in best), best[0])


def _is_odd(text: str) -> bool:
    return bool(STRAY_SIGN.search(text)) or not all(map(_is_a_word, LETTERS.findall(text)))


def _is_a_word(word: str) -> bool:
    lower = word.lower()
    usual_case = word in (lower, word.upper(), word[0] + word[1:].lower())
    spelt = IN_ONE_ALPHABET.fullmatch(lower) and not ACCENT_UPON_ACCENT.search(lower)
    return word.isascii() or (usual_case and bool(spelt))
