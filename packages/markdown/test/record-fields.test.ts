import fc from "fast-check";
import { expect, test } from "vitest";
import { parseYaml } from "../src/index.ts";
import { fieldsOf, readEntries } from "../src/yaml/entries.ts";

const lead = fc.constantFrom("  - ", "  - ", "    ", "    ", "    ", "- ", "  ", "      ", "      - ", "   ", "\t", "");
const content = fc.constantFrom(
  ...["a: 1", "b: two words", 'c: "x: y"', "d: null", "e:", "f: []", "g: [x,", "y]", "h: |", "i: >-", "j: |+"],
  ...["k: &n 1", "l: *n", "<<: {z: 1}", "m: 'open", "close'", "text", "# note", "n: x # note", "", "---", "- o: 1"],
);
const lines = fc.array(fc.tuple(lead, content), { maxLength: 5 });

test("a field that lists records reads as the library reads it, or is left to the library", () => {
  let read = 0;
  fc.assert(
    fc.property(fc.constantFrom("  ", ""), lines, fc.constantFrom("\n", "\r\n"), (indent, rest, eol) => {
      const all = ["attempts:", `${indent}- first: 1`, ...rest.map((parts) => parts.join("")), "status: idle", ""];
      const entries = readEntries(all.join(eol));
      if (!entries) return;
      read++;
      expect(fieldsOf(entries)).toEqual(parseYaml(all.join(eol)));
    }),
    { numRuns: 3000 },
  );
  expect(read).toBeGreaterThan(500);
});
