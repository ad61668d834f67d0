import { expect, test } from "vitest";
import { parseDependencyMap } from "../src/index.ts";

test.each([
  ["a bullet", "- auth-service: identity, login platform"],
  ["bold and code", "* **`auth-service`:** `identity`; _login platform_."],
  ["a link and quotes", '1. [auth-service](https://example.com/a) = "identity", “login platform”'],
  ["a BOM and CRLF", "\uFEFF- auth-service: identity,\r\n\r\n- Auth Service: login platform, Identity\r\n"],
  ["nested bullets", "- auth-service:\n  - identity\n\n  - login platform"],
  ["a table", "# Map\n\n| Project | Aliases |\n| --- | :-: |\n| auth-service | identity, login platform |\n| | |"],
  ["other columns", "Also known as | Depends on | PROJECT\n-|-|-\nidentity, login platform | db | auth-service"],
  ["prose", "---\ntags:\n  - map\n---\nNote: names, nicknames\n\n- auth-service: identity, login platform\n\n* * *"],
  ["examples", "```\n- a1: b\n```\n<!--\n- c: d\n-->\n- auth-service: identity, login platform"],
])("reads %s", (_, text) => {
  expect(parseDependencyMap(text)).toEqual({
    map: [{ project: "auth-service", aliases: ["identity", "login platform"] }],
    problems: [],
  });
});

test.each([
  ["- billing payments", /^Line 2: this bullet has no colon/],
  ["- billing: identity", /^Line 2: "identity" already stands for "auth"/],
  ["- billing: the", /^Line 2: the alias "the" has no word/],
  ["- : payments", /^Line 2: the project "" has no word/],
  [`- billing: ${"word ".repeat(13)}`, /^Line 2: .* more than 12 words/],
  ["| Project | Depends on |\n|---|---|\n| shop | billing |", /^Line 2: this table needs/],
])("names the fault in %j and keeps the rest", (text, problem) => {
  expect(parseDependencyMap(`- auth: identity\n${text}`)).toEqual({
    map: [{ project: "auth", aliases: ["identity"] }],
    problems: [expect.stringMatching(problem)],
  });
});

test("underscores inside a name stay", () => {
  expect(parseDependencyMap("- __auth_service__: id_api").map).toEqual([
    { project: "auth_service", aliases: ["id_api"] },
  ]);
});

test("colour codes pasted from a terminal hide no line", () => {
  const map = [{ project: "billing", aliases: ["payments"] }];
  expect(parseDependencyMap("\x1b[32m- billing: payments\x1b[0m")).toEqual({ map, problems: [] });
});
