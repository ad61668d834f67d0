import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseFrontMatter, parseYaml, splitFrontMatter } from "../src/index.ts";
import { typedFields, yamlSoup } from "./arbitraries.ts";

const file = (yaml: string) => `---\n${yaml}---\nBody\n`;
const refusal = (message: RegExp) =>
  expect.objectContaining({ code: "invalid_file", message: expect.stringMatching(message) });

function outcome(read: () => unknown) {
  try {
    const value = read() ?? {};
    return typeof value === "object" && !Array.isArray(value) ? value : "refused";
  } catch (error) {
    expect(error).toMatchObject({ code: "invalid_file" });
    return "refused";
  }
}

describe("splitFrontMatter", () => {
  test("gives parts that join up to the same bytes", () => {
    expect(splitFrontMatter("\ufeff--- \r\na: 1\r\n---\r\nBody")).toEqual({
      open: "\ufeff--- \r\n",
      yaml: "a: 1\r\n",
      close: "---\r\n",
      body: "Body",
    });
  });

  test("closes only at a line of three dashes", () => {
    expect(splitFrontMatter("---\n---x: 1\n----\n---\n")?.yaml).toBe("---x: 1\n----\n");
  });

  test.each(["", "Text\n---\na: 1\n---\n", "---\na: 1\n", "---js\n{}\n---\n", "----\n---\n"])(
    "finds none in %j",
    (text) => {
      expect(splitFrontMatter(text)).toBeNull();
    },
  );
});

describe("parseFrontMatter", () => {
  test("retypes nothing", () => {
    const { data } = parseFrontMatter(
      file("a: 007\nb: 1e3\nc: no\nd: 12.10\ne: 2027-01-05\nf: [true, ~]\ng:\nh: !!int 1\n"),
    );
    expect(data).toEqual({
      a: "007",
      b: "1e3",
      c: "no",
      d: "12.10",
      e: "2027-01-05",
      f: ["true", null],
      g: null,
      h: "1",
    });
  });

  test("reads CRLF, a BOM and blank lines at the top like a clean file", () => {
    fc.assert(
      fc.property(typedFields, (fields) => {
        const text = file(fields.join(""));
        for (const saved of [text.replaceAll("\n", "\r\n"), `\ufeff${text}`, `\n\n${text}`]) {
          expect(parseFrontMatter(saved)).toEqual(parseFrontMatter(text));
        }
      }),
    );
  });

  test.each([
    ["---\na: 1\n---", { a: "1" }, ""],
    ["---\n---\nBody", {}, "Body"],
    ["---yaml\n# only a comment\n---\n", {}, ""],
    ["\ufeffJust text\n", {}, "Just text\n"],
    ["---\na: 1\n---\n---\nb: 2\n---\n", { a: "1" }, "---\nb: 2\n---\n"],
    ["---\n---\n```\n<<<<<<< HEAD\n```\n", {}, "```\n<<<<<<< HEAD\n```\n"],
  ])("reads %j", (text, data, body) => {
    expect(parseFrontMatter(text)).toEqual({ data, body });
  });

  test.each([
    ["---js\n{a: globalThis.ran = true}\n---\n", /^Line 1: .*---js.*only YAML/],
    ["---\na: 1\n", /^Line 1: .*not closed/],
    ["---\ra: 1\r---\r", /^Line 1: .*bare carriage return/],
    [file("a: 1\nb: !!js/function 'function () {}'\n"), /^Line 3: the tag .*js\/function/],
    [file("a: !ruby/object {}\n"), /^Line 2: the tag/],
    [file("a: 1\nowner: [@sam]\n"), /^Line 3: invalid YAML .*@/],
    [file("a: 1\nb: 2\na: 3\n"), /^Line 4: the key "a" appears twice/],
    [file("a: 1\n<<<<<<< HEAD\nb: 2\n=======\nb: 3\n>>>>>>> main\n"), /^Line 3: git conflict markers/],
    ["---\na: 1\n---\nText\n<<<<<<< HEAD\n", /^Line 5: git conflict markers/],
    [file("a: &loop [*loop]\n"), /^Line 2: nested more than 64 deep/],
    [file("a: *nowhere\n"), /^Line 2: .*without an anchor/],
    [file("- a\n"), /^Line 2: .*not a set of fields/],
  ])("refuses %j", (text, message) => {
    expect(() => parseFrontMatter(text)).toThrow(refusal(message));
  });

  test("keeps __proto__ as a plain key", () => {
    const { data } = parseFrontMatter(file("__proto__:\n  admin: yes\n"));
    expect(Object.keys(data)).toEqual(["__proto__"]);
    expect(data.admin).toBeUndefined();
  });

  test("equals the library on hand-typed fields", () => {
    fc.assert(
      fc.property(typedFields, (fields) => {
        const yaml = fields.join("");
        expect(parseFrontMatter(file(yaml)).data).toEqual(parse(yaml, { schema: "failsafe", customTags: ["null"] }));
      }),
    );
  });

  test("accepts and refuses just what a parse of the whole block does", () => {
    fc.assert(
      fc.property(yamlSoup, (yaml) => {
        expect(outcome(() => parseFrontMatter(file(yaml)).data)).toEqual(outcome(() => parseYaml(yaml)));
      }),
      { numRuns: 3000 },
    );
  });
});

describe("parseYaml", () => {
  test("follows aliases and merge keys", () => {
    expect(parseYaml("- &a {x: 1, y: 2}\n- *a\n- y: 3\n  <<: *a\n")).toEqual([
      { x: "1", y: "2" },
      { x: "1", y: "2" },
      { x: "1", y: "3" },
    ]);
  });

  test.each(["lol", "[]"])("refuses aliases that multiply %s", (seed) => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`);
    expect(() => parseYaml(`a0: &a0 ${seed}\n${levels.join("")}`)).toThrow(refusal(/aliases repeat too much/));
  });

  test.each(["[", "- ", "{a: "])("refuses %j nested 20,000 deep", (opening) => {
    expect(() => parseYaml(`${opening.repeat(20_000)}x\nb: 1\n`)).toThrow(refusal(/^Line 1: nested/));
  });

  test("refuses a second document, and reads none as null", () => {
    expect(() => parseYaml("a: 1\n---\nb: 2\n")).toThrow(refusal(/^Line 2: a second/));
    expect(parseYaml("\ufeff# nothing\n")).toBeNull();
  });
});

test.each(["a: 1\rb: 2\r", "- a\r- b"])("YAML with bare carriage returns is refused for that: %j", (text) => {
  expect(() => parseYaml(text)).toThrow("bare carriage return");
});

test.each([
  ["a:\u00a01\nb: 2\n", "no-break space"],
  ["```yaml\na: 1\n```\n", "Markdown fence"],
])("the unseen cause in %j is named", (text, cause) => {
  expect(() => parseYaml(text)).toThrow(expect.objectContaining({ hint: expect.stringContaining(cause) }));
});
