"""A page of the manual as HTML, in the reader's language as far as it is translated.

Each paragraph, heading and cell of a translated part is a message. So the English stays the only
Markdown, a change to it shows as a missing translation, and links to headings work in any language.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

from weathergage.messages import ENGLISH, Language, Message, t

CONTEXT = "manual"
TRANSLATED_UNTIL = {"battleships": None, "pratt": "the-rules"}
"""By topic, the id of the heading at which its translation stops, if any."""
IN_ENGLISH = t("This part of the manual is in English only.")
MARKDOWN = MarkdownIt("js-default").use(anchors_plugin, max_level=3)


class Article(NamedTuple):
    title: str
    html: str


def render_markdown(markdown: str) -> Article:
    return _render(MARKDOWN.parse(markdown))


def render_topic(topic: str, markdown: str, language: Language) -> Article:
    tokens = MARKDOWN.parse(markdown)
    if language is ENGLISH:
        return _render(tokens)
    translated, english = _split(topic, tokens)
    for token in filter(_has_words, translated):
        said = language.say(_as_message(token))
        token.content, token.children = said, MARKDOWN.parseInline(said)[0].children
    if not english:
        return _render(translated)
    for token in english:
        if token.level == 0 and token.nesting >= 0:
            token.attrSet("lang", ENGLISH.tag)
    notice = MARKDOWN.parse(language.say(IN_ENGLISH))
    notice[0].attrSet("class", "in-english")
    return _render([*translated, *notice, *english])


def list_messages(topic: str, markdown: str) -> list[Message]:
    translated, _ = _split(topic, MARKDOWN.parse(markdown))
    return [_as_message(token) for token in translated if _has_words(token)]


def _split(topic: str, tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The part that is translated, and the rest."""
    if topic not in TRANSLATED_UNTIL:
        return [], tokens
    heading = TRANSLATED_UNTIL[topic]
    end = [token.attrGet("id") for token in tokens].index(heading) if heading else len(tokens)
    return tokens[:end], tokens[end:]


def _has_words(token: Token) -> bool:
    """Code is the same in every language, and so are figures."""
    parts = token.children or ()
    return any(part.type != "code_inline" and re.search("[A-Za-z]", part.content) for part in parts)


def _as_message(token: Token) -> Message:
    """Wrapping a paragraph anew does not change it."""
    return Message(" ".join(token.content.split()), context=CONTEXT)


def _render(tokens: list[Token]) -> Article:
    _label_cells(tokens)
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    # Column alignment comes as an inline style, which the Content-Security-Policy forbids.
    html = re.sub(r' style="text-align:(\w+)"', r' align="\1"', html)
    title = next((words.content for token, words in pairwise(tokens) if token.tag == "h1"), "")
    return Article(title, html)


def _label_cells(tokens: list[Token]) -> None:
    """Each cell carries its column's heading, for a phone, where a row's cells stand in a pile."""
    headings: list[str] = []
    column = 0
    for token, following in pairwise(tokens):
        match token.type:
            case "table_open":
                headings = []
            case "tr_open":
                column = 0
            case "th_open":
                headings.append("".join(part.content for part in following.children or ()))
            case "td_open":
                token.attrSet("data-label", headings[column])
                column += 1
