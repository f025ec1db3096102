"""The ships named in one cell."""

import re
import unicodedata

from weathergage.paperwork.spreadsheet import AS_WRITTEN, FORMULA_SIGNS

_OUTSIDE_BRACKETS = r"(?![^()]{0,60}\))"
_LISTED = re.compile(rf"[,;\n|、]{_OUTSIDE_BRACKETS}")
_SLASH = re.compile(rf"(?<=[\w.]{{2}}) ?/ ?(?=\w[^/ ]|\w \w){_OUTSIDE_BRACKETS}")
_AND = re.compile(rf"(?:^| )(?:and|&|\+|und|et|и) {_OUTSIDE_BRACKETS}")


def read_names(cell: str, several_expected: bool = False) -> list[str]:
    """Alder, Birch and Cedar are three ships; Victoria and Albert is one."""
    text = unicodedata.normalize("NFC", cell)
    if text.startswith(AS_WRITTEN) and _needs_guarding(text[1:]):
        return [text[1:]]
    if text.startswith(FORMULA_SIGNS):
        return [text]
    names = [name for listed in _LISTED.split(text) for name in _SLASH.split(listed)]
    if several_expected or "," in text:
        names[-1:] = _AND.split(names[-1])
    return [" ".join(name.split()) for name in names if name.strip()]


def first_of_two(name: str) -> str | None:
    """Of "Alder and Birch", which might be two ships."""
    joint = _AND.search(name)
    return (joint and name[: joint.start()]) or None


def guard_name(name: str) -> str:
    """A name as it must be written for a spreadsheet, and `read_names`, to leave it alone."""
    return AS_WRITTEN + name if _needs_guarding(name) else name


def _needs_guarding(name: str) -> bool:
    bare = name.lstrip(AS_WRITTEN)
    marked = bare.startswith((*FORMULA_SIGNS, "#", "//", '"'))
    return marked or read_names(bare) != [bare]
