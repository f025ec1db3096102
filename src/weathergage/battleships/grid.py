"""Squares and straight runs of them, and how both are written (B1)."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from typing import TypeAlias

from weathergage.game import Malformed, Refusal
from weathergage.messages import Language, Term, quote, t, tc

Square: TypeAlias = int
"""Counted along the rows from 0 at A1."""

Squares: TypeAlias = int
"""A set of squares, one bit for each."""

# Translators: the letters of Battleships' 15 columns, from left to right: capitals, all different,
# with nothing between them. Russian has АБВГДЕЖЗИКЛМНОП. Every {square} is written with these.
COLUMNS = tc("columns", "ABCDEFGHIJKLMNO")
LATIN = COLUMNS.english

_GAP = r"(?:[ -]|, ?)?"
_SQUARE = rf"(?:[A-Z]{_GAP}[0-9]{{1,4}}|[0-9]{{1,4}}{_GAP}[A-Z])"
_RUN = re.compile(rf"({_SQUARE})(?: ?[-–] ?({_SQUARE}))?")


def each(squares: Squares) -> Iterator[Square]:
    """The squares of a set, in reading order."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


class SquareName(Term):
    """A square, a run or a column, which a reader sees in their own language's letters."""

    def word(self, language: Language) -> str:
        return self.translate(dict(zip(map(ord, LATIN), language.say(COLUMNS), strict=False)))


class Grid:
    """A square sea. Letters name the columns and numbers the rows. Get one from `grid_of`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.columns = LATIN[:size]
        self.names = tuple(f"{column}{row + 1}" for row in range(size) for column in self.columns)
        self.all: Squares = (1 << size * size) - 1
        self._squares = {name: square for square, name in enumerate(self.names)}
        self._west_edge = self.line(0, size, across=False)
        self._east_edge = self._west_edge << size - 1

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return grid_of, (self.size,)

    def square(self, text: str, letters: str = LATIN) -> Square:
        """Read `C7`, `c7`, `C 7`, `C-7`, `C,7` or `7C`, or the same in a language's `letters`."""
        if letters == LATIN and (square := self._squares.get(text)) is not None:
            return square
        tidy = _tidy(text) if letters == LATIN else self._respell(_tidy(text), letters)
        if not re.fullmatch(_SQUARE, tidy):
            if letters == LATIN:
                self._refuse_foreign_letters(text)
            raise _refuse_square(text, tidy)
        column, row = re.sub("[^A-Z]", "", tidy), int(re.sub("[^0-9]", "", tidy))
        name = SquareName(f"{column}{row}")
        if column not in self.columns:
            raise Refusal(
                "column-off-grid",
                # Translators: for A, write your first column's letter.
                t(
                    "{square} is off the grid: columns run A to {last}.",
                    square=name,
                    last=SquareName(self.columns[-1]),
                ),
            )
        if not 1 <= row <= self.size:
            raise Refusal(
                "row-off-grid",
                t("{square} is off the grid: rows run 1 to {last}.", square=name, last=self.size),
            )
        return self._squares[name]

    def run(self, text: str) -> Squares:
        """Read `A1-E1`, from either end, or a lone square."""
        if run := self._runs.get(text):
            return run
        ends = _RUN.fullmatch(_tidy(text))
        if not ends:
            self._refuse_foreign_letters(text)
            raise Malformed(
                "not-a-run",
                # Translators: only a program is told this, so the example stays in Latin letters.
                t("{text} is not a run of squares, such as A1-E1.", text=quote(text)),
            )
        first, last = sorted((self.square(ends[1]), self.square(ends[2] or ends[1])))
        if first // self.size == last // self.size:
            return self.line(first, last - first + 1, across=True)
        if first % self.size == last % self.size:
            return self.line(first, (last - first) // self.size + 1, across=False)
        raise Refusal(
            "run-not-straight",
            t("{run} does not lie along a row or a column.", run=SquareName(ends[0])),
        )

    @cache  # noqa: B019 (there are only eleven grids, and they live for ever)
    def run_name(self, run: Squares) -> str:
        return f"{self.names[next(each(run))]}-{self.names[run.bit_length() - 1]}"

    def line(self, first: Square, length: int, *, across: bool) -> Squares:
        stride = 1 if across else self.size
        return sum(1 << first + stride * along for along in range(length))

    @cache  # noqa: B019
    def runs(self, length: int) -> tuple[Squares, ...]:
        """Every place for a ship of this length, each once."""
        places = {
            self.line(square, length, across=across)
            for square in range(self.size**2)
            for across, start in ((True, square % self.size), (False, square // self.size))
            if start + length <= self.size
        }
        return tuple(sorted(places))

    def beside(self, squares: Squares) -> Squares:
        """The squares that share an edge with one of these."""
        return (self._widen(squares) | self._heighten(squares)) & ~squares

    def around(self, squares: Squares) -> Squares:
        """These squares and all that touch them, even at a corner."""
        return self._heighten(self._widen(squares))

    def corners(self, squares: Squares) -> Squares:
        """The squares that meet one of these corner to corner."""
        sides = self._sideways(squares)
        return (sides >> self.size | sides << self.size) & self.all

    def _respell(self, text: str, letters: str) -> str:
        """In Latin letters. One that merely looks like a column's is never taken for it."""
        stray = next((one for one in text if one.isalpha() and one not in letters), None)
        if stray is None:
            return text.translate(dict(zip(map(ord, letters), LATIN, strict=False)))
        columns = letters[: self.size]
        if _find_script(stray) != _find_script(letters[0]):
            raise Malformed(
                "other-alphabet",
                # Translators: such as a Latin B typed for a Russian column, which looks the same.
                t(
                    "“{letter}” is from another alphabet than the columns, {first} to {last}. "
                    "Switch the keyboard’s layout.",
                    letter=stray,
                    first=columns[0],
                    last=columns[-1],
                ),
            )
        raise Malformed(
            "no-such-column",
            t(
                "There is no column “{letter}”. The columns are {columns}.",
                letter=stray,
                columns=" ".join(columns),
            ),
        )

    def _refuse_foreign_letters(self, text: str) -> None:
        """A Cyrillic or Greek letter may look like a Latin one, yet stand for another column."""
        if letter := next((one for one in text if one.isalpha() and not one.isascii()), None):
            raise Malformed(
                "foreign-letter",
                # Translators: here the letters are Latin in every language, A and {last} too.
                t(
                    "{text} cannot be read: {letter} is not one of the Latin letters A to {last}. "
                    "Is the keyboard set to another alphabet?",
                    text=quote(text),
                    letter=quote(letter),
                    last=self.columns[-1],
                ),
            )

    @cached_property
    def _runs(self) -> dict[str, Squares]:
        lengths = range(1, self.size + 1)
        return {self.run_name(run): run for length in lengths for run in self.runs(length)}

    def _widen(self, squares: Squares) -> Squares:
        return squares | self._sideways(squares)

    def _sideways(self, squares: Squares) -> Squares:
        return (squares & ~self._west_edge) >> 1 | (squares & ~self._east_edge) << 1

    def _heighten(self, squares: Squares) -> Squares:
        return (squares | squares >> self.size | squares << self.size) & self.all


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)


def _tidy(text: str) -> str:
    return " ".join(text.upper().split())


def _find_script(letter: str) -> str:
    """LATIN, CYRILLIC, GREEK and so on."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _refuse_square(text: str, tidy: str) -> Malformed:
    typed = quote(text)
    if re.fullmatch("[A-Z]", tidy):
        return Malformed(
            "row-missing",
            # Translators: for C, write your third column's letter.
            t("{text} is not a square: the row number is missing, as in C7.", text=typed),
        )
    if re.fullmatch("[0-9]+", tidy):
        return Malformed(
            "column-missing",
            # Translators: for C, write your third column's letter.
            t("{text} is not a square: the column letter is missing, as in C7.", text=typed),
        )
    return Malformed(
        "not-a-square",
        # Translators: for C, write your third column's letter.
        t("{text} is not a square: give one letter and one number, as in C7.", text=typed),
    )
