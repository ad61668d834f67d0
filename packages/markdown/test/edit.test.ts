import fc from "fast-check";
import matter from "gray-matter";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { editFrontMatter, parseFrontMatter, splitFrontMatter, stringifyFrontMatter } from "../src/index.ts";
import { anyText, anyValue, typedFields } from "./arbitraries.ts";

const file = (yaml: string) => `---\n${yaml}---\nBody\n`;

describe("editFrontMatter", () => {
  test.each([
    ["a:   old   # why\n", "new", "a:   new   # why\n"],
    ["a: 'old'\n", "it's", "a: 'it''s'\n"],
    ["a: 'old'\n", "two\nlines", 'a: "two\\nlines"\n'],
    ['a: "old"\n', "new", 'a: "new"\n'],
    ["a: old\n", "no", 'a: "no"\n'],
    ["a:\n", 3, "a: 3\n"],
    ["a: # why\n", "new", "a: new # why\n"],
    ["a: | # why\n  # old\n# next\n", "new", "a: new # why\n# next\n"],
    ["a: [] # why\n", ["x"], "a: # why\n  - x\n"],
    ["a: [ 'x','y' ] # why\n", ["x", "y", "z"], "a: [ 'x','y','z' ] # why\n"],
    ["a: [x, y, z]\n", ["x", "z", "p, q"], 'a: [x, z, "p, q"]\n'],
    ["a: [\n  x,\n  y,\n  ]\n", ["x", "y", "z"], "a: [\n  x,\n  y,\n  z,\n  ]\n"],
    ["a:\n- 007 # bond\n# more\n- y\n\n# next\n", ["007", "y", "z"], "a:\n- 007 # bond\n# more\n- y\n- z\n\n# next\n"],
    ["a:\n    - x\n    # why\n    - y\n", ["x"], "a:\n    - x\n    # why\n"],
    ["a:\n  # why\n  - x\n", [], "a: []\n  # why\n"],
    ["a:\n  - {by: x}\n", [{ by: "x" }, { by: "y", at: null }], 'a:\n  - {by: x}\n  - by: "y"\n    at: null\n'],
    ["a:\n  - x\n# next\nb: 1\n", undefined, "# next\nb: 1\n"],
    ["b: 1\n# last\n", "new", "b: 1\n# last\na: new\n"],
    ['  "a": old\n  b: &x 1\n  c: *x\n', "new", '  "a": new\n  b: &x 1\n  c: *x\n'],
    ["  b: 1\n", "new", "  b: 1\n  a: new\n"],
    ["b: &x []\na: *x\n", ["x"], "b: &x []\na:\n  - x\n"],
    ["a: &x []\nb: 1\n", ["x"], "a:\n  - x\nb: 1\n"],
  ])("changes %j to %j", (before, value, after) => {
    expect(editFrontMatter(file(before), { a: value })).toBe(file(after));
  });

  test("keeps a BOM, CRLF and a closing fence without a newline", () => {
    expect(editFrontMatter("\ufeff---\r\na: 1\r\n---", { a: 2, b: ["x"] })).toBe(
      "\ufeff---\r\na: 2\r\nb:\r\n  - x\r\n---",
    );
  });

  test("gives front matter to a file that has none", () => {
    expect(editFrontMatter("\ufeffText\r\n", { a: 1 })).toBe("\ufeff---\r\na: 1\r\n---\r\nText\r\n");
  });

  test("refuses an edit that would reach another field through an alias", () => {
    expect(() => editFrontMatter(file("a: &x [1]\nb: *x\n"), { a: ["1", "2"] })).toThrow(/Cannot change a without/);
  });

  test("refuses an edit that would not read back", () => {
    expect(() => editFrontMatter(file("a: [? x]\n"), { a: [[]] })).toThrow(/Cannot change a without/);
    expect(() => editFrontMatter(file("{a: 1}\n"), { b: 2 })).toThrow(/Cannot change b without/);
  });

  test("leaves equal values as they were typed", () => {
    expect(editFrontMatter(file('a: "2"\nb: ~\n'), { a: 2, b: null, c: undefined })).toBe(file('a: "2"\nb: ~\n'));
    fc.assert(
      fc.property(typedFields, (fields) => {
        const text = file(fields.join(""));
        expect(editFrontMatter(text, parseFrontMatter(text).data)).toBe(text);
      }),
    );
  });

  test("sets the value and keeps every other byte", () => {
    const value = fc.option(anyValue, { nil: undefined });
    fc.assert(
      fc.property(typedFields, fc.nat(), value, fc.constantFrom("\n", "\r\n"), (fields, pick, value, eol) => {
        const index = pick % fields.length;
        const saved = (text: string) => text.replaceAll("\n", eol);
        const text = saved(file(fields.join("")));
        const edited = editFrontMatter(text, { [`k${index}`]: value });

        expect(parseFrontMatter(edited).data).toEqual({ ...parseFrontMatter(text).data, [`k${index}`]: value });
        expect(edited.startsWith(saved(`---\n${fields.slice(0, index).join("")}`))).toBe(true);
        expect(edited.endsWith(saved(`${fields.slice(index + 1).join("")}---\nBody\n`))).toBe(true);
        expect(edited.replaceAll(eol, "")).not.toMatch(/[\r\n]/);
        const ownLineComments = (yaml: string) => yaml.match(/^ *# note/gm)?.length ?? 0;
        expect(ownLineComments(edited)).toBeGreaterThanOrEqual(ownLineComments(text));
      }),
      { numRuns: 1500 },
    );
  });
});

describe("stringifyFrontMatter", () => {
  test("writes one field to a line, and lists as blocks", () => {
    const data = {
      a: "plain text",
      at: "2027-01-05T09:30:00Z",
      n: 3,
      ok: false,
      none: null,
      gone: undefined,
      l: ["x"],
      e: [],
    };
    expect(stringifyFrontMatter(data, "Body\n")).toBe(
      file('a: plain text\nat: "2027-01-05T09:30:00Z"\n"n": 3\nok: false\nnone: null\nl:\n  - x\ne: []\n'),
    );
  });

  test("reads back the same here, in YAML 1.1 and 1.2, and in gray-matter", () => {
    const key = anyText.filter((name) => name !== "<<");
    fc.assert(
      fc.property(fc.dictionary(key, anyValue, { maxKeys: 4 }), (data) => {
        const text = stringifyFrontMatter(data, "Body\n");
        const yaml = splitFrontMatter(text)?.yaml ?? "";
        expect(parseFrontMatter(text)).toEqual({ data, body: "Body\n" });
        expect(parse(yaml, { version: "1.1" }) ?? {}).toEqual(data);
        expect(parse(yaml, { version: "1.2" }) ?? {}).toEqual(data);
        expect(matter(text, {}).data).toEqual(data);
      }),
      { numRuns: 500 },
    );
  });
});
