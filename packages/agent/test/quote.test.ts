import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "../src/index.ts";

test("no text or name can end its quote or open another", () => {
  const part = fc.constantFrom("<", "/", "data", "DATA", ">", " ", "\n", "\x00", '"', "\u{e0041}", "</data>");
  const text = fc.array(part).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (name, content) => {
      expect(quote(name, content).match(/<\s*\/?\s*data\b/gi)).toEqual(["<data", "</data"]);
    }),
  );
});

test("leaves secrets out, and says when it cuts", () => {
  expect(quote("log", `used ghp_${"a1".repeat(18)}`)).toBe('<data name="log">\nused [redacted]\n</data>');
  expect(quote("log", "word ".repeat(10), 12)).toContain('cut="only the first 12 of 50 characters"');
});
