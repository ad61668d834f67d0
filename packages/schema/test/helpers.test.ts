import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as schema from "../src/index.ts";

const now = new Date("2027-01-05T09:30:00.900Z");

describe("IDs", () => {
  test.each([
    ["Renew Zoë's café domain!", "renew-zoes-cafe-domain"],
    ["$15,000 $&", "15-000"],
    ["密钥", ""],
    ["word ".repeat(60), Array(12).fill("word").join("-")],
    ["x".repeat(300), "x".repeat(60)],
  ])("slugify %j", (title, slug) => {
    expect(schema.slugify(title)).toBe(slug);
  });

  test("are safe, unique and give back their time and file name", () => {
    const title = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a", "a 2", "x".repeat(70), "密钥"));
    fc.assert(
      fc.property(fc.array(title), (titles) => {
        const ids = titles.map(schema.idMaker(["BLK-2026-01-01-00-00-00Z-A"], now));
        expect(new Set(["a", ...ids.map(schema.slugOf)]).size).toBe(titles.length + 1);
        for (const id of ids) {
          expect(id).toMatch(/^BLK-2027-01-05-09-30-00Z-[a-z\d-]{1,60}$/);
          expect(schema.timeInId(id)).toBe("2027-01-05T09:30:00Z");
          expect(schema.idOfFileName(schema.fileNameOf(id))).toBe(id);
        }
      }),
    );
  });
});

describe("times", () => {
  test.each([
    ["2027-01-05", "2027-01-05T00:00:00Z"],
    [" 2027.1.5 9:30 UTC ", "2027-01-05T09:30:00Z"],
    ["2027-01-05t09:30:15,5z", "2027-01-05T09:30:15Z"],
    ["2027-01-05 09:30:00 +0530", "2027-01-05T04:00:00Z"],
    ["2027-01-05T20:00-07", "2027-01-06T03:00:00Z"],
    ["2028-02-29", "2028-02-29T00:00:00Z"],
  ])("read %j", (typed, stored) => {
    expect(schema.timestamp(schema.parseTime(typed) as Date)).toBe(stored);
  });

  test.each(["01/02/2027", "2027-02-29", "2027-13-01", "2027-01-05 25:00", "2027-01-05 9:30 PST", "2027-01-05-09", ""])(
    "do not guess at %j",
    (typed) => {
      expect(schema.parseTime(typed)).toBeNull();
    },
  );
});

test("a signature ignores case, spacing and final punctuation", () => {
  const sha1 = (text: string) => createHash("sha1").update(text).digest("hex");
  const ask = { project_path: "/app", category: "Approval needed", user_action_required: " Sign\n OFF?! " } as const;
  expect(schema.signatureOf({ ...ask, workstream: null })).toBe(sha1("/app:Approval needed:sign off"));
  expect(schema.signatureOf({ ...ask, workstream: "web" })).toBe(sha1("/app:web:Approval needed:sign off"));
});

test("statuses and categories", () => {
  expect(schema.STATUSES.filter(schema.isOpen)).toEqual(["idle", "claimed", "in_progress", "unresolvable"]);
  expect(schema.countByStatus([{ status: "idle" }, { status: "stale" }])).toMatchObject({
    idle: 1,
    stale: 1,
    total: 2,
  });
  expect(schema.matchCategories("api-key")).toEqual(["Credential/API key needed"]);
  expect(schema.matchCategories(" ")).toEqual([]);
  for (const category of schema.CATEGORIES) expect(schema.matchCategories(category)).toEqual([category]);
  expect(schema.CATEGORIES.filter(schema.wantsPerson)).toHaveLength(9);
});

test("text", () => {
  expect(schema.words("Cafe\u0301-2FA, 密钥")).toEqual(["café", "2fa", "密钥"]);
  expect(schema.oneLine(" a\r\n\x1b[31mb \x07 \u202ec ")).toBe("a b c");
  expect(schema.truncate("one two three four", 15)).toBe("one two three…");
  expect(schema.truncate("🔑🔑🔑", 4)).toBe("🔑…");
  expect(["a/b.md", "it's $x", ""].map(schema.shellWord)).toEqual(["a/b.md", "'it'\\''s $x'", "''"]);
});

test("projects", () => {
  expect(["/a", "/a/b", "/ab"].map((path) => schema.isInside("/a", path))).toEqual([true, true, false]);
  expect(["web", "default", "api"].sort(schema.compareWorkstreams)).toEqual(["default", "api", "web"]);
});

test("an error has a code, an exit code and a hint", () => {
  const error = new schema.BlockerError("usage", "No such flag.", "See --help.");
  expect(error.exitCode).toBe(2);
  expect(JSON.parse(JSON.stringify(error))).toEqual({ code: "usage", message: "No such flag.", hint: "See --help." });
  expect(schema.problemAt("/a", error)).toEqual({ path: "/a", message: "No such flag. See --help." });
});

test.each([
  [[], ""],
  [["a", "b"], "a, b"],
  [["a", "b", "c"], "a, b and 1 more"],
])("firstFew of %j", (names, text) => {
  expect(schema.firstFew(names, 2)).toBe(text);
});
