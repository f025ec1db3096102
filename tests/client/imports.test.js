import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const WEB = new URL("../../src/weathergage/web/", import.meta.url);

const modules = readdirSync(WEB, { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => ({ name, source: readFileSync(new URL(name, WEB), "utf8") }));

test("only a page's own script touches the browser as it is imported", async () => {
  const parts = modules.filter(({ source }) => !/^\s*startPage\(/m.test(source));
  assert.ok(parts.length > modules.length / 2);
  for (const { name } of parts) await assert.doesNotReject(import(new URL(name, WEB)), name);
});

test("nothing is drawn but by the one redraw", () => {
  const byHand =
    /\.(hidden|textContent|innerHTML|className|ariaLabel|ariaDisabled) (\|\|)?= |\.(classList|replaceChildren)\b/;
  const culprits = modules.filter(({ source }) => byHand.test(source)).map(({ name }) => name);
  assert.deepEqual(culprits, []);
});
