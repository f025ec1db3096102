"""Gathers all that a player reads into one template: `python -m scripts.extract_messages`.

Each language's file is brought up to date with it. The template names the files that use each
message, which is how a page gets only its own. It has no line numbers, which would always change.
"""

import json
import subprocess
import tomllib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.frontend import parse_keywords
from babel.messages.pofile import read_po, write_po

from weathergage.languages import LOCALE, TEMPLATE
from weathergage.pratt.stored_text import find_built_in_texts, find_navies
from weathergage.server import manual, manual_text

PACKAGE = LOCALE.parent
KEYWORDS = parse_keywords(["t", "tn:1,2", "tc:1c,2"])
CALL_LISTER = Path(__file__).with_name("list_message_calls.js")
DATA = "pratt/data/**/*.toml"
DATA_KEYS = {"title", "briefing", "navy", "type", "known_as", "remark"}
DATA_KEYS |= {"years", "date", "history", "after_victory", "after_setback", "citation"}
DATA_LISTS = ("class", "battles", "ranks")
STORED_TEXT_READER = "web/pratt/stored-text.js"
COMMENT = "# Weathergage's messages, as gathered by `python -m scripts.extract_messages`."
HEADER = r"""
msgid ""
msgstr ""
"Project-Id-Version: Weathergage\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""
LANGUAGE_HEADER = r""""Language: {0.locale}\n"
"Plural-Forms: {0.plural_forms}\n"
"""


class Found(NamedTuple):
    english: str | tuple[str, ...]
    context: str | None = None
    notes: Sequence[str] = ()


class Call(NamedTuple):
    """A string that is not a plain literal is None. So are the values' `names`, if not known."""

    keyword: str
    strings: Sequence[str | None]
    names: Sequence[str] | None = None
    notes: Sequence[str] = ()

    def as_found(self) -> Found:
        match self.keyword, self.strings:
            case "tn" | "richn", [str(one), str(many)]:
                return Found((one, many), None, self.notes)
            case "tc", [str(context), str(english)]:
                return Found(english, context, self.notes)
            case _, [str(english)]:
                return Found(english, None, self.notes)
        raise ValueError(f"A message must be a plain string: {self.keyword}{self.strings}")


def find_sources(pattern: str) -> list[Path]:
    return sorted(PACKAGE.rglob(pattern), key=Path.as_posix)


def find_in_python(file: Path) -> list[Found]:
    calls = extract_from_file("python", file, KEYWORDS, ["Translators:"], strip_comment_tags=True)
    return [Found(english, context, notes) for _, english, notes, context in calls]


def find_in_data(file: Path) -> list[Found]:
    """A scenario's words are at its top. The register and the campaigns have more in lists."""
    table = tomllib.loads(file.read_text(encoding="utf-8"))
    entries = [table, *(entry for key in DATA_LISTS for entry in table.get(key, ()))]
    texts = [text for entry in entries for key, text in entry.items() if key in DATA_KEYS]
    texts += [text for entry in entries for text in entry.get("briefings", {}).values()]
    ranks = {rank["title"] for rank in table.get("ranks", ())}  # Captain is also a player.
    return [Found(text, "rank" if text in ranks else None) for text in texts]


def find_stored_text() -> dict[str, list[Found]]:
    """The English that a stored battle may hold, which a page looks up as it shows it."""
    kinds = {"stored": find_built_in_texts(), "navy": find_navies()}
    return {
        f"{STORED_TEXT_READER}#{kind}": [*map(Found, sorted(texts))]
        for kind, texts in kinds.items()
    }


def find_in_manual(topic: str) -> list[Found]:
    markdown = (manual.FOLDER / f"{topic}.md").read_text(encoding="utf-8")
    messages = manual_text.list_messages(topic, markdown)
    return [Found(message.english, message.context) for message in messages]


def list_javascript_calls(files: Sequence[Path]) -> dict[Path, list[Call]]:
    printed = json.loads(subprocess.check_output(["node", CALL_LISTER, *files]))
    return {
        file: [Call(**call) for call in calls] for file, calls in zip(files, printed, strict=True)
    }


def gather() -> Catalog:
    scripts = list_javascript_calls(find_sources("*.js"))
    found = {
        **{file: [call.as_found() for call in calls] for file, calls in scripts.items()},
        **{file: find_in_python(file) for file in find_sources("*.py")},
        **{file: find_in_data(file) for file in find_sources(DATA)},
    }
    by_place = {file.relative_to(PACKAGE).as_posix(): messages for file, messages in found.items()}
    by_place |= {f"docs/{name}.md": find_in_manual(name) for name in manual_text.TRANSLATED_UNTIL}
    by_place |= find_stored_text()
    catalogue = Catalog(header_comment=COMMENT)
    for place, messages in by_place.items():
        for english, context, notes in messages:
            entry = catalogue.add(english, None, [(place, 0)], auto_comments=notes, context=context)
            entry.flags.discard("python-format")  # Babel takes "50% of" for a placeholder.
    return catalogue


def write_catalogue(catalogue: Catalog) -> bytes:
    """Babel's own header would bring the time of day with it, and made-up addresses."""
    header = HEADER + (LANGUAGE_HEADER.format(catalogue) if catalogue.locale else "")
    written = BytesIO()
    write_po(written, catalogue, 100, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return f"{catalogue.header_comment}{header}\n".encode() + written.getvalue()


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, file.stem)


def main() -> None:
    template = gather()
    TEMPLATE.write_bytes(write_catalogue(template))
    for file in LOCALE.glob("*.po"):
        language = read_catalogue(file)
        language.update(template)
        file.write_bytes(write_catalogue(language))


if __name__ == "__main__":
    main()
