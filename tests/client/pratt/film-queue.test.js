import assert from "node:assert/strict";
import { test } from "node:test";

import { FilmQueue } from "../../../src/weathergage/web/pratt/film-queue.js";

/** A queue whose films last until they are stopped, and a list of all that it does. */
function cinema() {
  const done = [];
  let stop = () => {};
  const screen = {
    play: ({ of }) => new Promise((resolve) => (done.push(of), (stop = resolve))),
    stop: () => stop(),
  };
  const queue = new FilmQueue(screen, () => (done.push("hold"), () => done.push("release")));
  const add = (news, ...films) =>
    queue.add(
      films.map((of) => ({ of })),
      () => done.push(news),
    );
  async function playOut() {
    while (queue.playing) await new Promise((resolve) => (stop(), setImmediate(resolve)));
  }
  return { queue, add, playOut, done };
}

test("news with no film is told at once", () => {
  const { add, done } = cinema();
  add("one");
  add("two");
  assert.deepEqual(done, ["one", "two"]);
});

test("films are played in turn, each before its news, under one hold", async () => {
  const { add, playOut, done } = cinema();
  add("one", "a", "b");
  add("two");
  add("three", "c");
  await playOut();
  assert.deepEqual(done, ["hold", "a", "b", "one", "two", "c", "three", "release"]);
});

test("a spectator who falls far behind misses the oldest films", async () => {
  const { add, playOut, done } = cinema();
  for (const [news, film] of ["1a", "2b", "3c", "4d", "5e"]) add(news, film);
  await playOut();
  assert.equal(done.slice(1, -1).join(""), "a12c3d4e5");
});

test("skipping them all keeps the news, and leaving the page does not", async () => {
  for (const [leave, expected] of [
    ["skipAll", ["hold", "a", "one", "two", "release"]],
    ["abandon", ["hold", "a", "release"]],
  ]) {
    const { queue, add, done } = cinema();
    add("one", "a");
    add("two", "b");
    queue[leave]();
    await new Promise(setImmediate);
    assert.deepEqual(done, expected);
  }
});
