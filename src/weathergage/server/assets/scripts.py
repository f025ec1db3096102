"""Joining a module and all that it imports into one, which a browser fetches in one request.

Each module becomes a function, run once in a page however many joined scripts carry it. Only the
statements that import and export are rewritten. They are found by pattern, which is safe because
Prettier starts each at the margin; any that is not understood is an error.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

JSDOC = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.M | re.S)
IMPORT = re.compile(r'^import (?:(?:(\{[^}]*\})|\* as ([\w$]+)) from )?"(\.[^"]+\.js)";', re.M)
EXPORT_LIST = re.compile(r'^export \{([^}]*)\}(?: from "(\.[^"]+\.js)")?;', re.M)
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
NAME = re.compile(r"([\w$]+)(?: as ([\w$]+))?")
LAZY_IMPORT = re.compile(r"""\bimport\(\s*["`](?=\.)""")
NOT_UNDERSTOOD = re.compile(r"^(?:import|export) .*", re.M)


class CannotJoin(Exception):
    """The modules would not behave joined as they do apart."""


class Module(NamedTuple):
    imports: dict[str, set[str]]
    """The names that it takes from each other module."""
    exports: list[str]
    code: str


def join_script(entry: str, sources: Mapping[str, str]) -> str:
    """A module that can stand in for `entry`. Paths are from the top of the client's folder."""
    modules: dict[str, Module] = {}

    def gather(path: str) -> None:
        modules[path] = _rewrite(path, sources[path], entry)
        for imported, names in modules[path].imports.items():
            if imported not in sources:
                raise CannotJoin(f"{path} imports {imported}, which does not exist")
            if imported not in modules:
                gather(imported)
            if missing := sorted(names.difference(modules[imported].exports)):
                raise CannotJoin(f"{path} imports {missing[0]}, which {imported} does not export")

    gather(entry)
    graph = TopologicalSorter({path: module.imports for path, module in modules.items()})
    try:
        order = list(graph.static_order())
    except CycleError as cycle:
        raise CannotJoin(f"These import each other: {', '.join(cycle.args[1][1:])}") from None
    return "\n".join(
        [
            "const $modules = (globalThis.$modules ??= {});",
            *(
                f'await ($modules["{path}"] ??= (async () => {{\n{modules[path].code}\n}})());'
                for path in order
            ),
            f"export const {{ {', '.join(modules[entry].exports)} }} = {_exports_of(entry)};",
        ]
    )


def _rewrite(path: str, source: str, entry: str) -> Module:
    """The body of a function that returns the module's exports."""
    folder = posixpath.dirname(path)
    imports: dict[str, set[str]] = {}
    exports: dict[str, str] = {}

    def require(specifier: str, names: str) -> str:
        imported = posixpath.normpath(posixpath.join(folder, specifier))
        imports.setdefault(imported, set()).update(name for name, _ in NAME.findall(names))
        return _exports_of(imported)

    def rewrite_import(statement: re.Match[str]) -> str:
        names, namespace, specifier = statement.groups("")
        binding = namespace or (names or "{}").replace(" as ", ": ")
        return f"const {binding} = {require(specifier, names)};"

    def rewrite_export_list(statement: re.Match[str]) -> str:
        names, specifier = statement.groups()
        owner = f"({require(specifier, names)})." if specifier else ""
        for name, alias in NAME.findall(names):
            exports[alias or name] = owner + name
        return ""

    code = JSDOC.sub("", source)
    code = IMPORT.sub(rewrite_import, code)
    code = EXPORT_LIST.sub(rewrite_export_list, code)
    exports |= {name: name for name in EXPORT.findall(code)}
    code = EXPORT.sub("", code)
    if statement := NOT_UNDERSTOOD.search(code):
        raise CannotJoin(f"{path} has a statement that cannot be joined: {statement[0]}")

    # Addresses were relative to this module, and must now be relative to the entry.
    home = f"./{posixpath.relpath(f'/{folder}', f'/{posixpath.dirname(entry)}')}/"
    code = LAZY_IMPORT.sub(lambda opening: opening[0] + home, code)
    own_url = f'import.meta.resolve("{home}{posixpath.basename(path)}")'
    code = code.replace("import.meta.url", own_url)
    returned = ", ".join(name if name == own else f"{name}: {own}" for name, own in exports.items())
    return Module(imports, list(exports), f"{code}\nreturn {{ {returned} }};")


def _exports_of(path: str) -> str:
    return f'await $modules["{path}"]'
