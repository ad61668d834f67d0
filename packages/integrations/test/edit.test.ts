import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { END, removeJson, setJson } from "../src/edit/json.ts";
import { withBlock, withoutBlock } from "../src/edit/marked-block.ts";
import { hookInvocationIn } from "../src/setup/command-line.ts";

const MARKS = { start: "<!-- a -->", end: "<!-- b -->" };
const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "\n    ", " // a, comment }\n", " /* , */ ");
const value = fc.constantFrom("1", '"x"', "[]", "[ 1,2 ]", '{"deep":{ }}');

/** An object with at least one key, spaced and commented in any way. */
const document = fc
  .tuple(fc.array(fc.tuple(gap, value, gap), { minLength: 1, maxLength: 3 }), fc.boolean(), gap)
  .map(([items, trailingComma, end]) => {
    const properties = items.map(([before, json, after], index) => `${before}"k${index}": ${json}${after}`);
    return `{${properties.join(",")}${trailingComma ? "," : ""}${end}}\n`;
  });

test("adding to JSON keeps every value and comment, and removing gives the values back", () => {
  const comments = (text: string) => text.match(/\/\/.*|\/\*.*?\*\//g);
  fc.assert(
    fc.property(document, (text) => {
      const added = setJson(text, ["hooks", "Stop", END], { a: 1 });
      expect(parse(added)).toEqual({ ...parse(text), hooks: { Stop: [{ a: 1 }] } });
      const removed = removeJson(added, ["hooks", "Stop", 0]);
      expect(removed.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(parse(removed)).toEqual(parse(text));
      expect([comments(added), comments(removed)]).toEqual([comments(text), comments(text)]);
    }),
    { numRuns: 500 },
  );
});

test("a new key follows the file's indentation and line ends, after the last line's comment", () => {
  expect(setJson('{\r\n\t"a": [1,2] // why\r\n}', ["b"], { c: 1 })).toBe(
    '{\r\n\t"a": [1,2], // why\r\n\t"b": {\r\n\t\t"c": 1\r\n\t}\r\n}',
  );
});

test("removing a key does not pull its neighbour into a comment", () => {
  expect(parse(removeJson('{ // note\n "ours": 1, "theirs": 2\n}', ["ours"]))).toEqual({ theirs: 2 });
});

test("a block is added once, and its removal restores the bytes", () => {
  const text = fc.array(fc.constantFrom("a", " ", "\n", "\r\n", "# T")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (before) => {
      const added = withBlock(before, MARKS, ["x"]);
      expect(withBlock(added, MARKS, ["x"])).toBe(added);
      expect(withoutBlock(added, MARKS)).toBe(before);
    }),
  );
});

test.each([
  ["blocker hook", true],
  ["'/my node/node' /src/bin/blocker.cjs hook --home '/a b'", true],
  ["blocker --home /a hook", true],
  ["blocker hook && say done", false],
  ["ad-blocker hook", false],
  ["lint; log; blocker hook", false],
  ["echo 'open", false],
])("%s is ours: %s", (command, isOurs) => {
  expect(hookInvocationIn(command) !== null).toBe(isOurs);
});
