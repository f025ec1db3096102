"""JSON that is too large for the event loop to read or write."""

import json
from collections.abc import Callable
from typing import Any

from weathergage.game import Malformed, Refusal
from weathergage.languages import choose_language
from weathergage.messages import Language, t, tn
from weathergage.shapes import ShapeT, parse, parse_json, walk

MOST_VALUES = 200_000
MOST_COLLECTIONS_UPLOADED = 400_000
MOST_ITEMS = 10_000
LARGEST_ANSWER_MEGABYTES = 20


def read_request(shape: type[ShapeT], body: bytes) -> ShapeT:
    """Lists and objects take the most memory, so their brackets are counted first."""
    if body.count(b"[") + body.count(b"{") > MOST_COLLECTIONS_UPLOADED:
        raise _refuse_too_many_values(MOST_COLLECTIONS_UPLOADED)
    what = t("the request")
    return parse(shape, parse_json(body, what), what)


def check_request(body: bytes) -> None:
    """Refuse what would be costly for the server's own process to read."""
    for count, value in enumerate(walk(parse_json(body, t("the request"))), 1):
        if isinstance(value, dict | list) and len(value) > MOST_ITEMS:
            raise Malformed(
                "too-many-items",
                tn(
                    "Cannot read the request: a list or object in it has more than {count} item.",
                    "Cannot read the request: a list or object in it has more than {count} items.",
                    MOST_ITEMS,
                ),
            )
        if count > MOST_VALUES:
            raise _refuse_too_many_values(MOST_VALUES)


def _refuse_too_many_values(most: int) -> Malformed:
    return Malformed(
        "too-many-values",
        tn(
            "Cannot read the request: it has more than {count} value.",
            "Cannot read the request: it has more than {count} values.",
            most,
        ),
    )


def word_json(content: object, language: Language) -> str:
    return json.dumps(content, default=language.say, ensure_ascii=False, separators=(",", ":"))


def write_answer(tag: str, function: Callable[..., Any], *args: object) -> bytes:
    """What the function returns, with any messages in it said in that language."""
    answer = word_json(function(*args), choose_language(tag))
    check_answer_size(len(answer))
    return answer.encode()


def check_answer_size(size: int) -> None:
    if size > LARGEST_ANSWER_MEGABYTES * 1024 * 1024:
        raise Refusal(
            "answer-too-large",
            t(
                "The answer would be larger than {megabytes} MB. Ask for less at a time.",
                megabytes=LARGEST_ANSWER_MEGABYTES,
            ),
        )
