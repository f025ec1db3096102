"""A joined script or style sheet does what its files do apart."""

import json
import shutil
import subprocess

import pytest

from weathergage.server.assets.scripts import CannotJoin, join_script
from weathergage.server.assets.snapshot import AssetFolder
from weathergage.server.assets.styles import join_styles
from weathergage.server.pages import WEB

MODULES = {
    "common/count.js": """
/**
 * @import { Nothing } from "./types.js"
 */
let count = 0;
globalThis.order += " count";
const secret = "count";
export function next() {
  return ++count;
}
export const HERE = new URL("./mark.svg", import.meta.url).pathname.split("/").slice(-2).join("/");
export async function later() {
  return (await import("../game/deep/lazy.js")).number;
}
export const name = secret;
""",
    "common/again.js": """
import { next } from "./count.js";
import "./types.js";
export const following = next;
globalThis.order += " again";
""",
    "common/types.js": 'globalThis.order += " types";\nexport {};\n',
    "game/deep/lazy.js": """
import { following } from "../../common/again.js";
export const number = following();
""",
    "game/effect.js": 'globalThis.order = "effect";\n',
    "game/main.js": """
import "./effect.js";
import * as again from "../common/again.js";
import {
  HERE,
  later as lazily,
  name,
  next,
} from "../common/count.js";
const secret = "main";
export class Thing {}
export function* numbers() {
  /** @type {() => number} */ (next)();
  yield again.following();
}
export const seen = [order, HERE, name, secret, [...numbers()], await lazily(), next()];
""",
}


def run_in_node(folder, files, entry):
    """What the entry exports."""
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    for path, text in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    program = (
        f"import('./{entry}').then((m) => console.log(JSON.stringify([Object.keys(m), m.seen])))"
    )
    return json.loads(subprocess.check_output(["node", "-e", program], cwd=folder))


def test_joined_modules_behave_as_they_do_apart(tmp_path):
    entries = ("game/main.js", "game/deep/lazy.js")
    joined = {entry: join_script(entry, MODULES) for entry in entries}
    assert (
        run_in_node(tmp_path / "joined", joined, "game/main.js")
        == run_in_node(tmp_path / "apart", MODULES, "game/main.js")
        == [
            ["Thing", "numbers", "seen"],
            ["effect count types again", "common/mark.svg", "count", "main", [2], 3, 4],
        ]
    )


@pytest.mark.parametrize(
    "statement",
    [
        "export let changing = 0;",
        "export default 1;",
        "let changing = 0;\nexport { changing };",
        'export * from "./b.js";',
        "export const { x } = point;",
        'import b from "./b.js";',
        'import { x } from "a-package";',
    ],
)
def test_a_statement_that_would_change_its_meaning_is_refused(statement):
    with pytest.raises(CannotJoin, match=r"a\.js has a statement"):
        join_script("a.js", {"a.js": statement, "b.js": ""})


def test_a_missing_module_is_named_with_its_importer():
    with pytest.raises(CannotJoin, match=r"game/a\.js imports b\.js"):
        join_script("game/a.js", {"game/a.js": 'import "../b.js";'})


def test_a_missing_export_is_refused_as_a_browser_would():
    with pytest.raises(CannotJoin, match=r"imports x, which b\.js does not export"):
        join_script("a.js", {"a.js": 'import { x as y } from "./b.js";', "b.js": "const x = 1;"})


def test_a_cycle_is_refused():
    with pytest.raises(CannotJoin, match="import each other"):
        join_script("a.js", {"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'})


def test_every_script_and_sheet_of_the_client_can_be_joined():
    snapshot = AssetFolder(WEB).snapshot()
    scripts, sheets = (
        [snapshot.asset(file.relative_to(WEB).as_posix()).body for file in WEB.rglob(pattern)]
        for pattern in ("*.js", "*.css")
    )
    assert scripts
    assert sheets
    assert not any(b"@import" in sheet for sheet in sheets)


def test_joined_styles_keep_their_order_and_their_pictures():
    sheets = {
        "front/front.css": '@import "../game/art/grid.css";\nmain { top: url("own.svg") }',
        "front/own.svg": '<svg fill="#f00"/>',
        "game/art/grid.css": '@import "../base.css";\ntd { top: url("a.png"), url("data:,") }',
        "game/base.css": "body {}",
    }
    assert join_styles("front/front.css", sheets).splitlines() == [
        "body {}",
        'td { top: url("../game/art/a.png"), url("data:,") }',
        'main { top: url("data:image/svg+xml,%3Csvg%20fill%3D%22%23f00%22/%3E") }',
    ]
