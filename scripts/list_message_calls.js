// For extract_messages.py: prints, as JSON, the calls that mark messages in each file named.
// Babel's own reader of JavaScript passes over a call that is inside another's values.

import { readFileSync } from "node:fs";
import { parsers } from "prettier/plugins/acorn";

const STRINGS_TAKEN = { t: 1, rich: 1, tn: 2, richn: 2, tc: 2 };
const NOTE = /^Translators: (.*)/;

/** Null unless it is a plain string, which may be in parts joined by `+`. */
function stringIn(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type !== "BinaryExpression" || node.operator !== "+") return null;
  const parts = [node.left, node.right].map(stringIn);
  return parts.includes(null) ? null : parts.join("");
}

/** The names that a call gives values for, or null if they are not all written out in it. */
function namesIn(values) {
  if (!values) return [];
  const names = values.properties?.map((property) => property.key?.name);
  return names?.every(Boolean) ? names : null;
}

function* callsIn(node) {
  const keyword = node.type === "CallExpression" && node.callee.name;
  if (Object.hasOwn(STRINGS_TAKEN, keyword)) {
    const taken = STRINGS_TAKEN[keyword];
    const strings = node.arguments.slice(0, taken).map(stringIn);
    const isPlural = keyword === "tn" || keyword === "richn";
    const names = namesIn(node.arguments[isPlural ? 3 : taken]);
    yield { start: node.range[0], keyword, strings, names, notes: [] };
  }
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* callsIn(child);
  }
}

/** A comment that starts with the tag is a note on the next message. */
async function listCalls(file) {
  const program = await parsers.acorn.parse(readFileSync(file, "utf8"), {});
  const calls = [...callsIn(program)].sort((one, other) => one.start - other.start);
  for (const { value, range } of program.comments) {
    const note = value.trim().match(NOTE)?.[1];
    if (note) calls.find(({ start }) => start > range[0])?.notes.push(note);
  }
  return calls.map(({ start, ...call }) => call);
}

console.log(JSON.stringify(await Promise.all(process.argv.slice(2).map(listCalls))));
