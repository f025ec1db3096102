"""What a player reads, kept apart from its figures until the reader's language is known.

`t`, `tn` and `tc` are called as they are on the pages, with the English as a plain literal, so
that one script gathers both into one catalogue. Here they only mark: a `Language` does the wording.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, Self, TypeAlias, TypeGuard

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, get_decimal_symbol

PLACEHOLDER = re.compile(r"\{(\w+)\}")
CONTEXT_MARK = "\x04"  # What gettext puts between a context and its message.
LONGEST_QUOTE = 40
LARGEST_FIGURE = 10**15  # Past this, a number is somebody's mistake, and JSON cannot carry it.

Translations: TypeAlias = Mapping[str, str | Mapping[str, str]]
"""By English message, its translation, or one for each of CLDR's plural categories."""


@dataclass(frozen=True)
class Message:
    """A whole sentence or label, and the values for its placeholders. `str` gives the English."""

    english: str
    values: Mapping[str, Value] = field(default_factory=dict)
    plural: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __hash__(self) -> int:
        return hash((self.english, *self.values.values()))

    def given(self, **values: Value) -> Self:
        """With values that were not known where it was written. Those it has no place for go."""
        wanted = PLACEHOLDER.findall(self.english + (self.plural or ""))
        kept = {name: value for name, value in values.items() if name in wanted}
        return replace(self, values={**self.values, **kept})


@dataclass(frozen=True)
class Series:
    """Several values in one placeholder."""

    items: tuple[Value, ...]
    style: Literal["standard", "or"] | None = None
    separator: str = ""

    def __str__(self) -> str:
        return ENGLISH.say(self)


class Term(str):
    """A name that programs and figures know in English, and that a sentence translates."""

    wording: Text

    def __new__(cls, english: str, wording: Text = "") -> Self:
        term = super().__new__(cls, english)
        term.wording = wording or english
        return term

    def word(self, language: Language) -> str:
        return language.say(self.wording)


class Quote(Term):
    """Somebody's input as a sentence repeats it, with the bare value for a program to read."""

    value: str | float

    def word(self, language: Language) -> str:
        """English takes double quotes round an apostrophe, as Python does."""
        if not language.translations:
            return str(self)
        if isinstance(self.value, float):  # Not rounded, since its last digit may be the fault.
            return self.replace(".", language.decimal_mark)
        return super().word(language)


Text: TypeAlias = Message | Series | str
"""A plain string is the same in every language: a player's name, a file."""

Value: TypeAlias = Text | float


def t(english: str, /, **values: Value) -> Message:
    return Message(english, values)


def tn(one: str, many: str, count: float, /, **values: Value) -> Message:
    """A message whose form depends on `{count}`."""
    return Message(one, {"count": count, **values}, plural=many)


def tc(context: str, english: str, /, **values: Value) -> Message:
    """A message whose English has more than one meaning."""
    return Message(english, values, context=context)


def listed(items: Iterable[Value]) -> Series:
    """Ajax, Achilles and Exeter."""
    return Series(tuple(items), "standard")


def either(items: Iterable[Value]) -> Series:
    """Ajax, Achilles or Exeter."""
    return Series(tuple(items), "or")


def joined(items: Iterable[Value], separator: str = ", ") -> Series:
    """Names in a row, or whole sentences side by side."""
    return Series(tuple(items), separator=separator)


def quote(value: object) -> Quote:
    """Somebody's input, cut short and made safe to repeat in a message."""
    if isinstance(value, str):
        english = repr(_shorten(value))
        quoted = Quote(english, in_quotation_marks(english[1:-1]))
        quoted.value = english[1:-1]
    else:
        quoted = Quote(_shorten(repr(value)))
        quoted.value = value if _is_modest(value) else str(quoted)
    return quoted


def in_quotation_marks(text: Text) -> Message:
    # Translators: your quotation marks, round something that a player has typed.
    return tc("quotation", "'{text}'", text=text)


def figures_of(text: Text) -> dict[str, Any]:
    """The values in a text and in the messages inside it, as JSON with no prose.

    A `reason` that is not a message is a library's English.
    """
    figures: dict[str, Any] = {}
    if isinstance(text, Message):
        for name, value in text.values.items():
            if isinstance(value, Message):
                figures |= figures_of(value)
            elif name == "reason":
                continue
            elif not isinstance(value, Series):
                figures[name] = _as_figure(value)
            elif not any(isinstance(item, Message | Series) for item in value.items):
                figures[name] = [_as_figure(item) for item in value.items]
    return figures


def _as_figure(value: Value) -> Value:
    if isinstance(value, Quote):
        return value.value
    if isinstance(value, Term):
        return str(value)
    return value if isinstance(value, str) or _is_modest(value) else str(value)


def _shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def _is_modest(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and abs(value) < LARGEST_FIGURE


@lru_cache(maxsize=4_096)  # A sheaf of cards gives the same few figures many times over.
def _write_number(number: float, locale: Locale) -> str:
    return format_decimal(round(number, 3) + 0, locale=locale)  # Adding 0 makes -0.0 plain 0.


class Language:
    """A language's messages, plurals, numbers and lists. What it lacks is said in English."""

    def __init__(self, tag: str, locale: Locale, translations: Translations) -> None:
        self.tag = tag
        self.locale = locale
        self.translations = translations

    @property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self.locale)

    def say(self, value: Value) -> str:
        match value:
            case Term():
                return value.word(self)
            case str():
                return value
            case Message(values=values):
                return PLACEHOLDER.sub(
                    lambda found: self.say(values.get(found[1], found[0])), self._wording(value)
                )
            case Series(items, None, separator):
                return separator.join(map(self.say, items))
            case Series(items, style) if style:
                return format_list([*map(self.say, items)], style, self.locale)
            case int() | float() if _is_modest(value):
                return _write_number(value, self.locale)
        return str(value)

    def _wording(self, message: Message) -> str:
        key = CONTEXT_MARK.join(filter(None, [message.context, message.english]))
        translation, count = self.translations.get(key), message.values.get("count")
        if isinstance(translation, str):
            return translation
        if not (message.plural and isinstance(count, int | float)):
            return message.english
        if translation:
            category = self.locale.plural_form(round(count, 3)) if _is_modest(count) else "other"
            return translation[category]
        return message.english if count == 1 else message.plural


ENGLISH = Language("en", Locale("en", "GB"), {})
