import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendToSection, readLabels, readSection, readTitle, setLabel, setTitle } from "../src/index.ts";

const texts = (body: string) => Object.fromEntries([...readLabels(body)].map(([key, { text }]) => [key, text]));

describe("the title", () => {
  test("is the first H1 outside fences and comments", () => {
    expect(readTitle("````\n```\n# code\n````\n<!--\n# old\n-->\n## Sub\n#tag\n# C# \r\n# Later")).toBe("C#");
    expect(readTitle("#\xa0Pasted")).toBe("Pasted");
    expect(readTitle("Text")).toBeNull();
  });

  test.each([
    ["\r\n#  Old \r\nText", "\r\n#  a $& b \r\nText"],
    ["#\n", "# a $& b\n"],
    ["Text\n", "# a $& b\n\nText\n"],
    ["", "# a $& b\n"],
  ])("is set in %j", (before, after) => {
    expect(setTitle(before, "a $&\nb")).toBe(after);
  });
});

describe("labels", () => {
  test("take the text beside or below them", () => {
    const body =
      "**A:** one\n**B**: two\r\nmore\r\n\n**C / d**\n\nthree\n- **Option:** x\n\n---\n**Bold** start\n## H\n- **E:** four\n- __F:__\n**a:** again";
    expect(texts(body)).toEqual({ a: "one", b: "two\nmore", cd: "three\n- **Option:** x", e: "four", f: "" });
  });

  test("are not looked for in a fence, unless it is never closed", () => {
    expect(texts("**A:**\n~~~\n**B:** x\n~~~\n")).toEqual({ a: "~~~\n**B:** x\n~~~" });
    expect(texts("**A:**\n```\n**B:** x\n")).toEqual({ a: "```", b: "x" });
  });

  test.each([
    ["**Ask:** old\nlines\n\n**B:** b\n", "new", "**Ask:** new\n\n**B:** b\n"],
    ["**ask:**\r\nold\r\n", "new", "**ask:**\r\nnew\r\n"],
    ["**Ask**\nold\n", "# new", "**Ask**: # new\n"],
    ["**Ask:**\n\n## Log\n", "new", "**Ask:** new\n\n## Log\n"],
    ["# T\n\n## Log\n", "new", "# T\n\n**Ask:** new\n\n## Log\n"],
    ["# T", "new", "# T\n\n**Ask:** new\n"],
  ])("are set in %j", (before, text, after) => {
    expect(setLabel(before, "Ask", text)).toBe(after);
  });

  test("cannot be forged by a value", () => {
    const piece = fc.constantFrom("\n", "\r", "x", "# ", "**B:** ", "```", "<!--", "-->", "- ", "---", ":");
    const bodies = fc.constantFrom("**A:** a\n**B:** b\n", "**A**\na\n\n**B:** b\n", "**B:** b");
    fc.assert(
      fc.property(bodies, fc.array(piece), (body, pieces) => {
        const text = pieces.join("");
        const edited = setLabel(body, "A", text);
        expect(texts(edited)).toEqual({ a: text.replace(/[\r\n]+/g, " ").trim(), b: "b" });
        expect(readTitle(edited)).toBeNull();
      }),
    );
  });
});

describe("sections", () => {
  test("run to the next heading of their level", () => {
    const body = "## The LOG:\r\n\r\na\r\n### Sub\r\n```\r\n## code\r\n```\r\n## Next\r\n";
    expect(readSection(body, "the log")).toBe("a\n### Sub\n```\n## code\n```");
    expect(readSection(body, "code")).toBeNull();
  });

  test.each([
    ["## Log\n\n- a  \n\n## Next\n", "## Log\n\n- a  \n- b c\n\n## Next\n"],
    ["## Log\r\n- a", "## Log\r\n- a\r\n- b c\r\n"],
    ["## Log\n", "## Log\n\n- b c\n"],
    ["## Log", "## Log\n\n- b c\n"],
    ["Text", "Text\n\n## Log\n\n- b c\n"],
    ["Text\n\n", "Text\n\n## Log\n\n- b c\n"],
  ])("are appended to in %j", (before, after) => {
    expect(appendToSection(before, "Log", ["- b\nc"])).toBe(after);
  });
});
