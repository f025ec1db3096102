"""Style sheets as they are sent to the oldest browsers that we support, and so to all."""

import re

from weathergage.server.assets.lowering import lower_styles
from weathergage.server.assets.snapshot import AssetFolder
from weathergage.server.pages import WEB


def test_a_colour_for_each_theme_becomes_two_switches():
    assert lower_styles("--edge: 0 1px light-dark(#fff, rgb(0, 0, 9)), light-dark(red, tan);") == (
        "--edge: 0 1px var(--if-light, #fff) var(--if-dark, rgb(0, 0, 9)), "
        "var(--if-light, red) var(--if-dark, tan);"
    )


def test_only_the_tag_that_begins_a_nested_selector_is_wrapped():
    sheet = """
nav {
  /* a note { with braces } */
  color: red;
  grid-area:
    top;
  a:hover b,
  h2 {
    top: 0;
  }
  table & {
  }
}
@keyframes fade {
  from,
  to {
  }
}"""
    pairs = zip(sheet.splitlines()[3:], lower_styles(sheet).splitlines()[2:], strict=True)
    changed = [after.strip() for before, after in pairs if after != before]
    assert changed == [":is(a):hover b,", ":is(h2) {", ":is(table) & {"]


def test_nothing_in_the_client_escapes():
    snapshot = AssetFolder(WEB).snapshot()
    paths = [file.relative_to(WEB).as_posix() for file in WEB.rglob("*.css")]
    sent = "".join(snapshot.asset(path).body.decode() for path in paths)
    assert "light-dark" not in sent
    assert set(re.findall(r"^ +([a-z].*) \{$", sent, re.M)) == {"from", "to"}
