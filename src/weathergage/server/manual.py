"""The manual: which of the project's docs it has, and its contents."""

import re
from functools import cache
from html import escape
from pathlib import Path

from weathergage.messages import Language, t
from weathergage.server.manual_text import Article, render_topic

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
            "languages": t("Languages"),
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

_render_once = cache(render_topic)


def find_article(topic: str, language: Language) -> Article | None:
    file = FOLDER / f"{topic}.md"
    if not re.fullmatch("[a-z-]{1,40}", topic) or not file.is_file():
        return None
    return _render_once(topic, file.read_text(encoding="utf-8"), language)


def contents_page(language: Language) -> Article:
    """Every page of the manual, each with its sections."""
    title = language.say(t("Manual"))
    html = [f"<h1>{escape(title)}</h1>"]
    for heading, topics in CONTENTS:
        html.append(f'<h2>{escape(language.say(heading))}</h2><dl class="topics">')
        for topic, name in topics.items():
            link = _write_link(topic, language.say(name))
            html.append(
                f"<dt>{link}</dt><dd>{' · '.join(_list_section_links(topic, language))}</dd>"
            )
        html.append("</dl>")
    return Article(title, "".join(html))


def with_contents(article: Article, language: Language) -> str:
    """The body of the article's page."""
    home = escape(language.say(t("Contents")))
    contents = [f'<a href="/manual">{home}</a>']
    for heading, topics in CONTENTS:
        contents.append(f'<b class="eyebrow">{escape(language.say(heading))}</b>')
        contents += [_write_link(topic, language.say(title)) for topic, title in topics.items()]
    label = escape(language.say(t("Manual")))
    return (
        f'<div class="sheet manual"><nav class="contents" aria-label="{label}">'
        f'{" ".join(contents)}</nav><main class="card prose">{article.html}</main></div>'
    )


def _write_link(topic: str, title: str) -> str:
    return f'<a href="/manual/{topic}">{escape(title)}</a>'


def _list_section_links(topic: str, language: Language) -> list[str]:
    article = find_article(topic, language)
    headings = re.findall(r'<h2 id="([^"]+)"(.*?)>(.*?)</h2>', article.html if article else "")
    return [f'<a href="/manual/{topic}#{id}"{lang}>{words}</a>' for id, lang, words in headings]
