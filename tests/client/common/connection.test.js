import assert from "node:assert/strict";
import { test } from "node:test";

import { listen } from "../../../src/weathergage/web/common/shell/connection.js";

/** Listens through sockets that the test speaks for. */
function listenIn(context) {
  const [sockets, envelopes, rejections] = [[], [], []];
  const window = new EventTarget();
  Object.assign(globalThis, {
    location: { origin: "http://server" },
    document: new EventTarget(),
    addEventListener: window.addEventListener.bind(window),
    fetch: () => Promise.reject(new TypeError()),
    WebSocket: class {
      constructor() {
        sockets.push(this);
      }
      send = (hello) => (this.hello = JSON.parse(hello));
      say = (message) => this.onmessage({ data: JSON.stringify(message) });
      close() {}
    },
  });
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const envelope = (each) => envelopes.push(each);
  context.after(listen("game", "token", { envelope, rejected: (error) => rejections.push(error) }));
  return { sockets, envelopes, rejections };
}

test("what a socket leaves out is as it last sent it, and what it does not name is gone", (context) => {
  const { sockets, envelopes } = listenIn(context);
  const [socket] = sockets;
  socket.onopen();
  assert.equal(socket.hello.changes, true);
  socket.say({ version: 1, view: { rules: "old", turn: 1, warning: "shoal" } });
  socket.say({ version: 2, view: { turn: 2 }, unchanged: ["rules"] });
  socket.say({ version: 3, view: {}, unchanged: ["rules", "turn"] });
  assert.deepEqual(envelopes.slice(1), [
    { version: 2, view: { rules: "old", turn: 2 } },
    { version: 3, view: { rules: "old", turn: 2 } },
  ]);
});

test("a damaged game is told of, and not tried again", (context) => {
  const { sockets, rejections } = listenIn(context);
  sockets[0].say({ type: "problem", code: "game-damaged", detail: "It is damaged." });
  sockets[0].onclose({ code: 4500 });
  context.mock.timers.tick(60_000);
  assert.deepEqual([sockets.length, rejections[0].message], [1, "It is damaged."]);
});
