import { expect, test } from "vitest";
import { phraseFinder, wordsOf } from "../src/classify/phrases.ts";

const find = phraseFinder([
  ["loaf, bake, supply, not sent, oven … cold|off, knead*, ^ stop, tray #", "cue"],
  ["loaf tin", "other"],
]);

test.each([
  ["baked, baking and bakes", 3],
  ["supplies were supplied", 2],
  ["a bakery", 0],
  ["it hasn't yet been sent and was never sent", 2],
  ["the oven in the back is cold", 1],
  ["the oven works; the room is cold", 0],
  ["oven one two three four five six seven cold", 0],
  ["kneaders", 1],
  ["stop\nwe stop\nstop", 2],
  ["tray 12, tray two", 1],
  ["a loaf tin", 0],
])("%j has %i cues", (text, count) => {
  expect(find(wordsOf(text)).filter(({ meaning }) => meaning === "cue")).toHaveLength(count);
});
