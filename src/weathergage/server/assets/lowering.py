"""Rewriting a style sheet in forms that the oldest browsers we support can read.

As with scripts, patterns are enough, because Prettier gives each selector a line of its own.
"""

import re

COMMENT = re.compile(r" */\*.*?\*/\n?", re.S)
COLOUR = r"((?:[^(),]|\([^()]*\))+)"
LIGHT_DARK = re.compile(rf"\blight-dark\({COLOUR}, *{COLOUR}\)")
NESTED_TAG = re.compile(r"^( +)(?!(?:from|to)\b)([a-z][a-z\d]*)(?=[^;{}]*\{)", re.M)


def lower_styles(sheet: str) -> str:
    sheet = COMMENT.sub("", sheet)
    # Safari has `light-dark()` from 17.5. The two switches are in common/tokens.css.
    sheet = LIGHT_DARK.sub(r"var(--if-light, \1) var(--if-dark, \2)", sheet)
    # Before Safari 17.2, a nested rule may not begin with a tag's name. This weighs the same.
    return NESTED_TAG.sub(r"\1:is(\2)", sheet)
