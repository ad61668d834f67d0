import fc from "fast-check";
import { expect, test } from "vitest";
import { PageEncoder } from "../src/page-encoder.ts";

test("every version of a page is encoded as if it were the first", () => {
  const line = fc.oneof(fc.constantFrom("", "a", "b — c", "日本", "😀", "two\nlines"), fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(fc.array(fc.array(line, { maxLength: 40, size: "max" })), (versions) => {
      const encoder = new PageEncoder();
      for (const lines of versions) {
        expect(encoder.encode(lines).toString()).toBe(lines.map((text) => `${text}\n`).join(""));
      }
    }),
  );
});
