import assert from "node:assert/strict";
import { test } from "node:test";

import { keep } from "../../../src/weathergage/web/common/keyring.js";
import { Invites } from "../../../src/weathergage/web/common/shell/invites.js";
import { freshStorage } from "../support.js";

test("links for the cards keep a live invite, renew a dead one and cut nobody off", async (t) => {
  freshStorage();
  keep("game", { invites: { Ann: "live", Bob: "dead" } });
  const envelope = { invited: { Ann: 0, Bob: 3 } };
  const captains = ["Ann", "Bob", "Cy"].map((seat) => ({ seat, side: "blue" }));
  const seatsToFill = [...captains, { seat: "referee-2", side: null }];
  const renewed = {};
  t.mock.method(globalThis, "fetch", async (path, { body }) => {
    if (path.endsWith("/check")) return Response.json({ invited: { Ann: 0 } });
    const { seat, invite, if_open } = JSON.parse(body);
    assert.ok(if_open);
    if (seat === "Cy") return Response.json({ code: "seat-taken" }, { status: 409 });
    [renewed[seat], envelope.invited[seat]] = [invite, 4];
    return Response.json({ invites: { [seat]: invite }, invited: { [seat]: 4 } });
  });
  const invites = new Invites({ id: "game", envelope, seatsToFill, refresh() {} });
  assert.deepEqual(await invites.forCaptains(), [
    ["Ann", "/games/game#invite=live"],
    ["Bob", `/games/game#invite=${renewed.Bob}`],
  ]);
  assert.deepEqual(Object.keys(renewed), ["Bob"]);
});
