import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { MAX_TRACKER_BYTES } from "@blocker/schema";
import { commitAll, tempFolder } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { readSources } from "../src/index.ts";
import { filesOf, idsOf, jsonl, problemsOf, proofsOf } from "./helpers.ts";

const EXPORT = ".beads/issues.jsonl";
const blocked = (id: string, more = {}) => ({ id, title: `Job ${id}`, status: "blocked", ...more });
const ONE = jsonl(blocked("bd-1"));

describe("the export", () => {
  test("blocked items are findings, other live ones are settled, and deleted ones are absent", async () => {
    const dependencies = [{ type: "blocks", depends_on_id: "bd-4" }];
    const lines = jsonl(
      blocked("bd-1", { dependencies }),
      { id: "bd-2", status: "closed" },
      { id: "bd-3" },
      { id: "bd-4", status: "tombstone" },
      { _type: "memory", key: "k", value: "v" },
    );
    const reading = await readSources(tempFolder({ [EXPORT]: `\ufeff${lines.replaceAll("\n", "\r\n")}\r\n` }));
    expect(reading.findings).toMatchObject([{ kind: "beads", file: EXPORT, line: 1, key: "bd-1", waitsOn: [] }]);
    expect(proofsOf(reading)).toEqual(["Beads item bd-2 is closed", "Beads item bd-3 is open"]);
    expect(reading.problems).toEqual([]);
  });

  test("of two versions of an item, the later update counts", async () => {
    const closed = { id: "bd-1", status: "closed", updated_at: "2026-03-01T10:00:00.123456789-08:00" };
    const root = tempFolder({ [EXPORT]: jsonl(closed, blocked("bd-1", { updated_at: "2026-03-01T12:00:00Z" })) });
    expect(await readSources(root)).toMatchObject({ findings: [], settled: [{ id: "bd-1" }] });
  });

  test("lines and characters survive the edges of chunks", async () => {
    const title = "鍵".repeat(250);
    const root = tempFolder({
      [EXPORT]: jsonl(...Array.from({ length: 300 }, (_, n) => blocked(`bd-${n}`, { title }))).trim(),
    });
    expect((await readSources(root)).findings.map((finding) => finding.title)).toEqual(Array(300).fill(title));
  });

  test("a broken line is named without being quoted, and hides nothing else", async () => {
    const root = tempFolder({ [EXPORT]: `<<<<<<< HEAD\n{"id":"hunter2\n[]\n{"title":"x"}\n${ONE}` });
    const reading = await readSources(root);
    expect([idsOf(reading), reading.unreadable]).toEqual([["bd-1"], [EXPORT]]);
    expect(reading.problems.map(({ message }) => message)).toEqual([
      "Line 1 was skipped: it is a marker of an unresolved merge conflict.",
      "Line 2 was skipped: it is not valid JSON (it ends before its closing brace).",
      "Line 3 was skipped: it is JSON, but not an object.",
      'Line 4 was skipped: the issue has no "id".',
    ]);
  });

  test("many broken lines are counted", async () => {
    const { problems } = await readSources(tempFolder({ [EXPORT]: "x\n".repeat(50) }));
    expect(problems.slice(10)).toMatchObject([{ message: "40 more lines could not be read." }]);
  });

  test("one over the limit is refused", async () => {
    const root = tempFolder({ [EXPORT]: ONE });
    truncateSync(join(root, EXPORT), MAX_TRACKER_BYTES + 1);
    expect(problemsOf(root, await readSources(root))).toEqual([expect.stringContaining("limit of 200 MB")]);
  });
});

describe("finding it", () => {
  test("without one, the problem gives the command", async () => {
    const root = tempFolder({ ".beads/config.yaml": "# nothing set\n" });
    const reading = await readSources(root);
    expect(problemsOf(root, reading)).toEqual([expect.stringContaining(`cd ${root} && bd export -o ${EXPORT}`)]);
    expect(reading.unreadable).toEqual([".beads"]);
    expect((await readSources(root, { exclude: [".beads"] })).problems).toEqual([]);
  });

  test.each(["export.path: all.jsonl", "export:\n  path: all.jsonl"])("%j names it", async (config) => {
    const root = tempFolder({ ".beads/config.yaml": config, ".beads/all.jsonl": ONE, [EXPORT]: jsonl(blocked("old")) });
    expect(idsOf(await readSources(root))).toEqual(["bd-1"]);
  });

  test("a missing one is unreadable wherever it should be", async () => {
    const reading = await readSources(tempFolder({ ".beads/config.yaml": "export.path: ../all.jsonl" }));
    expect(reading.unreadable).toContain("all.jsonl");
  });

  test("an older default name is found, even beside a broken config", async () => {
    const root = tempFolder({ ".beads/config.yaml": "a: [", ".beads/export.jsonl": ONE });
    expect(await readSources(root)).toMatchObject({ findings: [{ id: "bd-1" }], unreadable: [".beads/config.yaml"] });
  });

  test("a redirect is followed from the project's root, unless another project reads its target", async () => {
    const top = tempFolder({ [`main/${EXPORT}`]: ONE, "tree/.beads/redirect": "# shared\r\n../main/.beads\r\n" });
    commitAll(top);
    expect(filesOf(await readSources(join(top, "tree")))).toEqual([`../main/${EXPORT}`]);
    expect(await readSources(join(top, "tree"), { skip: [join(top, "main")] })).toMatchObject({
      findings: [],
      problems: [],
    });
  });

  test.each([
    [{ "app/.beads/redirect": "../private" }, "does not lead to a Beads folder"],
    [{ "app/.beads/redirect": "../other/.beads", [`other/${EXPORT}`]: ONE }, "outside this repository"],
    [{ "app/.beads/redirect": "../gone/.beads" }, "does not exist"],
    [{ "app/.beads/config.yaml": "export.path: ../../private/issues.jsonl" }, "outside the project"],
  ])("%j is refused", async (tree, cause) => {
    const root = join(tempFolder({ ...tree, "private/issues.jsonl": ONE }), "app");
    const reading = await readSources(root);
    expect([reading.findings, problemsOf(root, reading)]).toEqual([[], [expect.stringContaining(cause)]]);
    expect(reading.unreadable).toContain(".beads");
  });

  test("an export that links out of the project is refused", async () => {
    const top = tempFolder({ "app/.beads/README.md": "", "private.jsonl": ONE });
    symlinkSync("../../private.jsonl", join(top, "app", EXPORT));
    expect(await readSources(join(top, "app"))).toMatchObject({ findings: [], unreadable: [EXPORT, ".beads"] });
  });
});

test("an export whose lines end in a bare carriage return says so", async () => {
  const root = tempFolder({ [EXPORT]: '{"id":"bd-1"}\r{"id":"bd-2"}\r' });
  expect(problemsOf(root, await readSources(root))).toEqual([expect.stringContaining("bare carriage return")]);
});
