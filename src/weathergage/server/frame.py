"""The one HTML document that every page is sent in."""

import json
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from weathergage.languages import name_languages
from weathergage.messages import Language, Text, t
from weathergage.server.assets import fonts
from weathergage.server.assets.snapshot import Snapshot

MARK = "common/mark.svg"
BAR_COLOURS = {"light": "#12293d", "dark": "#08121b"}  # `--bar`, in common/tokens.css.
# common/too-old.css tells them from older ones, and tests/client/floor.test.js holds us to them.
OLDEST_BROWSERS = {"safari": "16.5", "chrome": "112", "firefox": "121"}
TOO_OLD = t(
    "This browser is too old for Weathergage. It needs Safari {safari} (on an iPhone or iPad, iOS "
    "{safari}), Chrome or Edge {chrome}, or Firefox {firefox}, or anything newer. Update it, or "
    "open the same link on another device.",
    safari=OLDEST_BROWSERS["safari"],
    chrome=OLDEST_BROWSERS["chrome"],
    firefox=OLDEST_BROWSERS["firefox"],
)


class Page(NamedTuple):
    """Paths are from the top of the client's folder."""

    script: str
    styles: str
    title: Text | None = None
    description: Text | None = None
    preload: Sequence[str] = ()
    """What its script is sure to ask for."""
    indexed: bool = True


def sheets_of(page: Page) -> list[str]:
    return [fonts.SHEET, "common/base.css", page.styles]


def render_frame(page: Page, assets: Snapshot, language: Language, body: str = "") -> str:
    """Without a `body`, the page's script draws everything."""

    def say(text: Text) -> str:
        return escape(language.say(text), quote=True)

    def link(relation: str, path: str, more: str = "") -> str:
        return f'<link rel="{relation}" href="{assets.url(path, language)}"{more}>'

    def preload(path: str) -> str:
        is_script = path.endswith(".js")
        return link("modulepreload", path) if is_script else link("preload", path, ' as="style"')

    title = t("{page} · Weathergage", page=page.title) if page.title else "Weathergage"
    script = assets.url(page.script, language)
    head = [
        '<meta charset="utf-8">',
        # With no `viewport-fit=cover`, an iPhone itself keeps the page clear of its notch.
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        "" if page.indexed else '<meta name="robots" content="noindex">',
        f'<meta name="description" content="{say(page.description)}">' if page.description else "",
        f"<title>{say(title)}</title>",
        f'<meta name="languages" content="{escape(json.dumps(name_languages()))}">',
        f'<script type="module" src="{script}" blocking="render"></script>',
        *(link("stylesheet", path) for path in sheets_of(page)),
        *map(preload, page.preload),
        link("icon", MARK),
        '<link rel="apple-touch-icon" href="/icons/apple-touch.png">',
        # Otherwise it is fetched without the password that a proxy may want.
        '<link rel="manifest" href="/manifest.webmanifest" crossorigin="use-credentials">',
        *(
            f'<meta name="theme-color" content="{colour}" media="(prefers-color-scheme: {scheme})">'
            for scheme, colour in BAR_COLOURS.items()
        ),
    ]
    no_script = say(t("This page needs JavaScript."))
    body = body or f"<noscript>{no_script}</noscript>"
    too_old = f'<p id="too-old" hidden>{say(TOO_OLD)}</p>'
    lines = ["<!doctype html>", f'<html lang="{language.tag}">', "<head>", *head, "</head>"]
    return "\n".join(filter(None, [*lines, f"<body>{too_old}{body}</body></html>"]))
