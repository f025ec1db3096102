"""What the commands that print have in common."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from weathergage.cli.files import tell

if TYPE_CHECKING:
    from weathergage.paperwork.printing.press import Printed

Output = Annotated[
    Path, typer.Option("-o", "--output", metavar="OUT.pdf", help="- for standard output.")
]
PaperSize = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)]
LanguageTag = Annotated[
    str, typer.Option("--language", metavar="TAG", help="The sheets' language, such as fr.")
]


def write_pdf(printed: "Printed", output: Path, advice: str = "") -> None:
    tell(printed.notes)
    if str(output) == "-":
        sys.stdout.buffer.write(printed.pdf)
    else:
        output.write_bytes(printed.pdf)
        print(f"Wrote {output}. {advice}".rstrip())
