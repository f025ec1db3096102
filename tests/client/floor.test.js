// The client uses nothing that the oldest browsers we promise lack, by MDN's tables. It goes by
// names. The language itself is held to ES2023 by tsconfig.json.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const read = (path) =>
  readFileSync(new URL(`../../src/weathergage/${path}`, import.meta.url), "utf8");
const OLDEST = JSON.parse(read("server/frame.py").match(/^OLDEST_BROWSERS = (.*)/m)[1]);

const ALLOWED = new Set([
  "light-dark()", // The server rewrites it.
  // Without these a page is only a little plainer, or slower.
  ...["text-wrap", "scrollbar-color", "scrollbar-width", "forced-color-adjust"],
  ...["content-visibility", "contain-intrinsic-height", "autocapitalize="],
  "resume event", // Chrome's own, beside `visibilitychange`.
]);

/** With `prefix`, a browser that wants it will do. */
function isInAll(feature, prefix) {
  const isIn = ([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .filter((each) => !each.flags && !each.alternative_name)
      .filter((each) => !each.prefix || each.prefix === prefix)
      .some((each) => parseFloat(`${each.version_added}`.replace("≤", "")) <= Number(oldest));
  return Object.entries(OLDEST).every(isIn);
}

/** Whether MDN knows the name, and nothing that goes by it is in every browser. */
function isLacking(owners, name, prefix) {
  const features = owners.map((owner) => owner?.[name]).filter((each) => each?.__compat);
  return features.length > 0 && !features.some((each) => isInAll(each, prefix));
}

const namesIn = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
const withoutComments = (text) => text.replace(/\/\*.*?\*\/|(?<!:)\/\/ [^\n]*/gs, "");
const withChildren = (owner) => [owner, ...Object.values(owner)];

function* lackingInStyles(sheet) {
  for (const [, name, value] of sheet.matchAll(/^ *([a-z][\w-]*): ([^;{]*);/gm)) {
    const prefix = sheet.includes(`-webkit-${name}: ${value};`) && "-webkit-";
    if (isLacking([css.properties], name, prefix)) yield name;
    else
      for (const word of namesIn(value, /(?<![\w-])([a-z][a-z-]*)/g))
        if (isLacking([css.properties[name]], word)) yield `${name}: ${word}`;
  }
  for (const name of namesIn(sheet, /[ (]([a-z][\w-]*)\(/g))
    if (isLacking(withChildren(css.types), name)) yield `${name}()`;
  for (const name of namesIn(sheet, /\d([a-z]+)\b/g))
    if (isLacking([css.types.length], name)) yield name;
  for (const name of namesIn(sheet, /:([a-z][\w-]*)/g))
    if (isLacking([css.selectors], name)) yield `:${name}`;
  for (const name of namesIn(sheet, /@([\w-]+)/g))
    if (isLacking([css["at-rules"]], name)) yield `@${name}`;
}

/** A call written `name?.()` is guarded, and a name that the script itself defines is its own. */
function* lackingInScripts(script) {
  const globals = { ...api, ...javascript.builtins };
  const owners = Object.values(globals);
  const own = namesIn(
    script,
    /(?:function |^ *(?:async )?|(?:const|let|class) )(\w+)(?:\(| =|:| \{)/gm,
  );
  for (const name of namesIn(script, /(?:new |[ (])([A-Z]\w+)[.(]/g))
    if (!own.has(name) && isLacking([globals], name)) yield name;
  for (const path of namesIn(script, /\b([A-Z]\w+\.\w+)\(/g)) {
    const [owner, name] = path.split(".");
    if ([name, `${name}_static`].some((key) => isLacking([globals[owner]], key))) yield path;
  }
  for (const name of namesIn(script, /(?<!\b[A-Z]\w+)\.(\w+)\(/g))
    if (!own.has(name) && isLacking(owners, name)) yield `.${name}()`;
  for (const name of namesIn(script, /(?:addEventListener\("|\bon)([a-z]+)\b/g))
    if (isLacking(owners, `${name}_event`)) yield `${name} event`;
  for (const name of namesIn(script, /[{,]\s+([a-z]+)[:,]/g))
    if (isLacking([html.global_attributes, html.elements.dialog], name)) yield `${name}=`;
}

function lackingInFiles(extension, findLacking) {
  const paths = readdirSync(new URL("../../src/weathergage/web", import.meta.url), {
    recursive: true,
  });
  const texts = paths.filter((path) => path.endsWith(extension)).map((path) => read(`web/${path}`));
  assert.ok(texts.length > 10);
  const lacking = new Set(findLacking(withoutComments(texts.join("\n"))));
  return [...lacking].filter((name) => !ALLOWED.has(name));
}

test("the styles need nothing newer", () => {
  assert.deepEqual(lackingInFiles(".css", lackingInStyles), []);
});

test("the scripts need nothing newer", () => {
  assert.deepEqual(lackingInFiles(".js", lackingInScripts), []);
});

test("what is newer would be found", () => {
  const sheet = `@starting-style { a:popover-open {
    user-select: none;
    grid-template-columns: subgrid;
    width: round(3cap, 1px);
  } }`;
  assert.deepEqual(
    [...lackingInStyles(sheet)],
    [
      "user-select",
      "grid-template-columns: subgrid",
      "round()",
      "cap",
      ":popover-open",
      "@starting-style",
    ],
  );
  const script = `h("dialog", { popover: "auto", closedby, key }); new CloseWatcher(AbortSignal.any([]));
    menu.togglePopover(); menu.showPopover?.(); fonts.addEventListener("scrollend", paint);`;
  assert.deepEqual(
    [...lackingInScripts(script)],
    [
      "CloseWatcher",
      "AbortSignal.any",
      ".togglePopover()",
      "scrollend event",
      "popover=",
      "closedby=",
    ],
  );
});
