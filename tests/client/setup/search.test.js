import assert from "node:assert/strict";
import { test } from "node:test";

import { search } from "../../../src/weathergage/web/pratt/ships/search.js";

const CLASSES = [
  ["Hood", "Britain", "battlecruiser"],
  ["King George V", "Britain", "battleship", "Prince of Wales"],
  ["Revenge", "Britain", "battleship", "Royal Oak"],
  ["Arethusa", "Britain", "light cruiser"],
  ["Seydlitz", "Germany", "battlecruiser"],
  ["Emden", "Germany", "light cruiser"],
  ["Iowa", "United States", "battleship", "Missouri"],
  ["Fubuki", "Japan", "destroyer", "Ushio"],
  ["Borodino", "Russia", "battleship"],
].map(([name, navy, type, ...sisters]) => ({ name, navy, type, sisters, year: 1940 }));

const MEANINGS = [
  [["Prince of Wales", "HMS Prince of Wales", "the prince of wales"], ["Prince of Wales"]],
  [["HMS Hood", "H.M.S. Hood", "british battlecruisers"], ["Hood"]],
  [
    ["british", "briti", "UK ships", "Royal Navy"],
    ["Hood", "King George V", "Revenge", "Arethusa"],
  ],
  [["royal", "HMS Royal Oak"], ["Royal Oak"]],
  [
    ["german cruiser", "German cruisers"],
    ["Emden", "Seydlitz"],
  ],
  [["usa", "US", "U.S.", "US Navy", "american battleship", "united st"], ["Iowa"]],
  [["USS Missouri"], ["Missouri"]],
  [["ush"], ["Ushio"]],
  [["USS Hood", "thusa", "ussia"], []],
];

for (const [typings, names] of MEANINGS) {
  test(`searching for ${typings[0]}`, () => {
    for (const typed of typings) {
      const found = search(CLASSES, typed).map(({ name }) => name);
      assert.deepEqual(found, names, typed);
    }
  });
}
