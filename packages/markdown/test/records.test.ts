import fc from "fast-check";
import { expect, test } from "vitest";
import { parseYaml, readRecordList } from "../src/index.ts";

test("reads a plain list of records, bare or under a key", () => {
  const records = [{ id: "007", tags: ["a", "b"] }, { id: "8" }];
  expect(readRecordList("- id: 007\n  tags:\n    - a\n    - b\n\n- id: 8\n")).toEqual(records);
  expect(
    readRecordList("# Orders\r\nversion: 1\r\norders:\r\n  - id: 007\r\n    tags: [a, b]\r\n  - id: 8\r\n"),
  ).toEqual(records);
});

test("gives what the library gives, or nothing", () => {
  const line = fc.constantFrom(
    "- id: 1",
    "- id: &a x",
    "  b: *a",
    "  c: |",
    "    text",
    "  d: 'x'",
    "  e:",
    "  - f",
    "    - g: h",
    "",
    "# i",
    "  # j",
    "k: 1",
    "- l",
    "  id: 2",
    "  m: >+",
    '- n: "o',
    "---",
    "  p: [q,",
    " r: 1",
  );
  const file = fc.tuple(
    fc.constantFrom("", "orders:\n", "v: 1\n", "v: 1\norders:\n"),
    fc.constantFrom("", "  "),
    fc.array(line, { maxLength: 6 }),
  );
  fc.assert(
    fc.property(file, ([opening, indent, lines]) => {
      const text = opening + ["- id: 0", ...lines].map((one) => `${one && indent}${one}\n`).join("");
      const records = readRecordList(text);
      if (!records) return;
      const whole = parseYaml(text);
      expect(records).toEqual(opening ? (whole as { orders: unknown }).orders : whole);
    }),
    { numRuns: 3000 },
  );
});
