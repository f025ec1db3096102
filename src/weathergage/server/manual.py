"""The manual, rendered from the project's docs."""

import re
from functools import cache
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.anchors import anchors_plugin

from weathergage.messages import Language, t

PACKAGE = Path(__file__).parents[1]
# A wheel carries the docs inside the package; a checkout keeps them at its top.
FOLDER = PACKAGE / "manual" if (PACKAGE / "manual").is_dir() else PACKAGE.parents[1] / "docs"
CONTENTS = [
    (
        t("Playing"),
        {
            "battleships": t("Battleships"),
            "odds": t("The odds"),
            "terminal": t("In a terminal"),
            "pratt": t("Pratt’s wargame"),
            "optional-rules": t("Convoys, night, smoke and coasts"),
            "opponents": t("Opponents and your record"),
            "puzzles": t("Daily puzzles"),
            "campaigns": t("Campaigns"),
        },
    ),
    (
        t("For clubs"),
        {
            "club-night": t("A club night"),
            "refereeing": t("Refereeing"),
            "ship-lists": t("Ship lists"),
            "printing": t("Printing"),
            "rule-book": t("The rule book"),
        },
    ),
    (
        t("Running your own"),
        {
            "hosting": t("Hosting"),
            "platforms": t("Platforms"),
            "bots": t("Bots"),
            "learning": t("Learning environments"),
            "learning-pratt": t("Learning Pratt’s game"),
            "api": t("The API"),
        },
    ),
    (t("How it works"), {"architecture": t("Architecture"), "performance": t("Performance")}),
]


class Article(NamedTuple):
    title: str
    html: str


def find_article(topic: str) -> Article | None:
    file = FOLDER / f"{topic}.md"
    if not re.fullmatch("[a-z-]{1,40}", topic) or not file.is_file():
        return None
    return render_article(file.read_text(encoding="utf-8"))


@cache
def render_article(text: str) -> Article:
    markdown = MarkdownIt("js-default").use(anchors_plugin, max_level=3)
    markdown.core.ruler.push("label_cells", _label_cells)
    # Column alignment comes as an inline style, which the Content-Security-Policy forbids.
    html = re.sub(r' style="text-align:(\w+)"', r' align="\1"', markdown.render(text))
    return Article(text.partition("\n")[0].lstrip("# "), html)


def contents_page(language: Language) -> Article:
    """Every page of the manual, each with its sections."""
    title = language.say(t("Manual"))
    html = [f"<h1>{escape(title)}</h1>"]
    for heading, topics in CONTENTS:
        html.append(f'<h2>{escape(language.say(heading))}</h2><dl class="topics">')
        for topic, name in topics.items():
            link = _link(topic, language.say(name))
            html.append(f'<dt>{link}</dt><dd lang="en">{" · ".join(_section_links(topic))}</dd>')
        html.append("</dl>")
    return Article(title, "".join(html))


def with_contents(article: Article, language: Language) -> str:
    """The body of the article's page."""
    home = escape(language.say(t("Contents")))
    contents = [f'<a href="/manual">{home}</a>']
    for heading, topics in CONTENTS:
        contents.append(f'<b class="eyebrow">{escape(language.say(heading))}</b>')
        contents += [_link(topic, language.say(title)) for topic, title in topics.items()]
    label = escape(language.say(t("Manual")))
    return (
        f'<div class="sheet manual"><nav class="contents" aria-label="{label}">'
        f'{" ".join(contents)}</nav><main class="card prose">{article.html}</main></div>'
    )


def _link(topic: str, title: str) -> str:
    return f'<a href="/manual/{topic}">{escape(title)}</a>'


def _section_links(topic: str) -> list[str]:
    article = find_article(topic)
    sections = re.findall(r'<h2 id="([^"]+)">(.*?)</h2>', article.html if article else "")
    return [f'<a href="/manual/{topic}#{anchor}">{words}</a>' for anchor, words in sections]


def _label_cells(state: StateCore) -> None:
    """Each cell carries its column's heading, for a phone, where a row's cells stand in a pile."""
    headings: list[str] = []
    column = 0
    for token, following in pairwise(state.tokens):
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
