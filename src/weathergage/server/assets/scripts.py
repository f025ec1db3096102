"""Joining a module and all that it imports into one, which a browser fetches in one request.

Each module becomes a function, run once in a page however many joined scripts carry it. Only the
statements that import and export are rewritten. They are found by pattern, which is safe because
Prettier starts each at the margin; any that is not understood is an error.

In another language each module comes with the translations of its own messages. So a page makes no
request for them, and fetches none that it cannot show.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

from weathergage.languages import list_keys_by_file
from weathergage.messages import CONTEXT_MARK, ENGLISH, Language

JSDOC = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.M | re.S)
IMPORT = re.compile(r'^import (?:(?:(\{[^}]*\})|\* as ([\w$]+)) from )?"(\.[^"]+\.js)";', re.M)
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
NAME = re.compile(r"([\w$]+)(?: as [\w$]+)?")
LAZY_IMPORT = re.compile(r"""\bimport\(\s*["`](?=\.)""")
NOT_UNDERSTOOD = re.compile(r"^(?:import|export) .*", re.M)
TEXT_KINDS = ("stored", "navy")
"""What the template lists for `file#kind` is sent under that kind, for `translationOf`."""


class CannotJoin(Exception):
    """The modules would not behave joined as they do apart."""


class Module(NamedTuple):
    imports: dict[str, set[str]]
    """The names that it takes from each other module."""
    exports: list[str]
    code: str


def join_script(entry: str, sources: Mapping[str, str], language: Language = ENGLISH) -> str:
    """A module that can stand in for `entry`. Paths are from the top of the client's folder."""
    modules: dict[str, Module] = {}

    def gather(path: str, importers: tuple[str, ...]) -> None:
        """Each module goes after those that it imports, which is the order that they run in."""
        if path in importers:
            cycle = importers[importers.index(path) :]
            raise CannotJoin(f"These import each other: {', '.join(cycle)}")
        module = _rewrite(path, sources[path], entry)
        for imported, names in module.imports.items():
            if imported not in sources:
                raise CannotJoin(f"{path} imports {imported}, which does not exist")
            if imported not in modules:
                gather(imported, (*importers, path))
            if missing := sorted(names.difference(modules[imported].exports)):
                raise CannotJoin(f"{path} imports {missing[0]}, which {imported} does not export")
        modules[path] = module

    gather(entry, ())
    lines = ["const $modules = (globalThis.$modules ??= {});"]
    if language is not ENGLISH:  # common/messages.js reads this.
        lines.append(f'globalThis.$language ??= {{ tag: "{language.tag}", messages: new Map() }};')
    for path, module in modules.items():
        code = _add_translations(path, language) + module.code
        lines.append(f'await ($modules["{path}"] ??= (async () => {{\n{code}\n}})());')
    lines.append(f"export const {{ {', '.join(modules[entry].exports)} }} = {_exports_of(entry)};")
    return "\n".join(lines)


def _add_translations(path: str, language: Language) -> str:
    """A statement to go just before the module, where gzip finds the English a second time."""
    known = language.translations
    listed = list_keys_by_file() if known else {}
    prefixes = {f"web/{path}": ""}
    prefixes |= {f"web/{path}#{kind}": kind + CONTEXT_MARK for kind in TEXT_KINDS}
    pairs = [
        (prefix + key, known[key])
        for place, prefix in prefixes.items()
        for key in listed.get(place, ())
        if key in known
    ]
    if not pairs:
        return ""
    written = json.dumps(pairs, ensure_ascii=False)
    return f"{written}.forEach((pair) => $language.messages.set(...pair));\n"


def _rewrite(path: str, source: str, entry: str) -> Module:
    """The body of a function that returns the module's exports."""
    folder = posixpath.dirname(path)
    imports: dict[str, set[str]] = {}

    def rewrite_import(statement: re.Match[str]) -> str:
        names, namespace, specifier = statement.groups("")
        imported = posixpath.normpath(posixpath.join(folder, specifier))
        imports.setdefault(imported, set()).update(NAME.findall(names))
        binding = namespace or (names or "{}").replace(" as ", ": ")
        return f"const {binding} = {_exports_of(imported)};"

    code = JSDOC.sub("", source).removesuffix("export {};\n")  # It marks a file of types alone.
    code = IMPORT.sub(rewrite_import, code)
    exports = EXPORT.findall(code)
    code = EXPORT.sub("", code)
    if statement := NOT_UNDERSTOOD.search(code):
        raise CannotJoin(f"{path} has a statement that cannot be joined: {statement[0]}")

    # Addresses were relative to this module, and must now be relative to the entry.
    home = f"./{posixpath.relpath(f'/{folder}', f'/{posixpath.dirname(entry)}')}/"
    code = LAZY_IMPORT.sub(lambda opening: opening[0] + home, code)
    own_url = f'import.meta.resolve("{home}{posixpath.basename(path)}")'
    code = code.replace("import.meta.url", own_url)
    return Module(imports, exports, f"{code}\nreturn {{ {', '.join(exports)} }};")


def _exports_of(path: str) -> str:
    return f'await $modules["{path}"]'
