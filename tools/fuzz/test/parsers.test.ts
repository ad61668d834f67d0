import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate, parseBlueprint, rulebookOf } from "@blocker/blueprint";
import { parseDependencyMap } from "@blocker/linker";
import { parsePlaybook } from "@blocker/playbooks";
import { parseCheck, parseDuration, parseTime, redactSecrets } from "@blocker/schema";
import { observeWave, readSnapshotFile, readTranscripts } from "@blocker/sources";
import { tempFolder } from "@blocker/testing";
import * as triage from "@blocker/triage";
import { diagnoseWave, inspect } from "@blocker/watchdog";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editBlockerFile, parseBlockerFile } from "../../../packages/store/src/format/index.ts";
import { parseRegistry } from "../../../packages/store/src/registry/parse.ts";
import { damaged } from "../src/damage.ts";
import { CRASH, isAccepted, RUNS } from "../src/outcome.ts";
import * as samples from "../src/samples.ts";

const NOW = new Date("2027-01-05T12:00:00Z");
const OPTIONS = [{}, { withBrief: true }, { withProgress: true }];
const { filesLike } = samples;

/** Reads an item in each way that a command does. */
const tracked = (source, parse) => (text) => {
  for (const options of OPTIONS) {
    const items = [parse(text, options) ?? []].flat();
    triage.trackerFindings(
      source,
      items.map((item) => ({ ...item, file: "a" })),
    );
  }
};

const judged = (document) => (text) => {
  const names = ["vision", "architecture", "constraints", "changelog"];
  const documents = Object.fromEntries(names.map((file) => [file, { file, text: file === document ? text : "" }]));
  evaluate({ id: "WO-1", title: text.slice(0, 200), brief: text }, rulebookOf(parseBlueprint(documents)));
};

const fromFile = (name, read) => (text, folder) => {
  writeFileSync(join(folder, name), text);
  return read(join(folder, name), folder);
};

function readAndEdit(text) {
  if (!parseBlockerFile(text, "a.md")) return;
  const set = { status: "stale", tags: ["a", "b"] };
  expect(parseBlockerFile(editBlockerFile(text, { set, log: ["Edited."] }, NOW), "a.md")).toMatchObject(set);
}

async function transcript(_, folder) {
  const { snapshot, problems } = await readTranscripts([folder], { now: NOW.getTime(), projectOf: () => "shop" });
  expect(JSON.stringify(problems)).not.toMatch(CRASH);
  inspect(snapshot, { now: NOW.getTime() });
}

test.for([
  ["blocker", filesLike(/blockers\/\d/), readAndEdit],
  ["registry", filesLike(/projects\.yaml$/), parseRegistry],
  [
    "note",
    filesLike(/(?:BLOCKERS|STATE)\.md$/),
    (text) => ["BLOCKERS.md", "STATE.md"].map((name) => triage.readNote(name, text)),
  ],
  [
    "work-order list",
    filesLike(/INDEX\.yaml$/),
    tracked("work-order", (...args) => triage.parseWorkOrderList(...args).items),
  ],
  [
    "work-order table",
    [samples.WORK_ORDER_TABLE],
    tracked("work-order", (...args) => triage.parseWorkOrderTables(...args).items),
  ],
  [
    "work order",
    [samples.WORK_ORDER],
    tracked("work-order", (...args) => triage.parseWorkOrderFile("WO-1.md", ...args)),
  ],
  [
    "Beads line",
    filesLike(/issues\.jsonl$/).flatMap((text) => text.split("\n")),
    tracked("beads", (text, options) => triage.parseBeadsLine(text, 1, options)),
  ],
  ["Beads config", ["export:\n  path: a.jsonl\n"], triage.parseBeadsExportPath],
  [
    "Backlog.md task",
    filesLike(/tasks\//),
    tracked("backlog", (...args) => triage.parseBacklogTask("task-1 - a.md", ...args)),
  ],
  ["Backlog.md config", filesLike(/config\.yml$/), triage.parseBacklogConfig],
  ["vision", filesLike(/VISION\.md$/), judged("vision")],
  ["architecture", filesLike(/architecture\.md$/), judged("architecture")],
  ["list of constraints", filesLike(/constraints\.md$/), judged("constraints")],
  ["changelog", [samples.CHANGELOG], judged("changelog")],
  ["dependency map", [samples.DEPENDENCY_MAP], parseDependencyMap],
  ["playbook", [samples.PLAYBOOK, ...filesLike(/playbooks\//)], (text) => parsePlaybook("a.md", text)],
  ["wave", [samples.WAVE], fromFile("wave.yaml", (path) => diagnoseWave(observeWave(path), NOW.getTime()))],
  [
    "snapshot",
    [samples.SNAPSHOT],
    fromFile("snapshot.json", (path) => inspect(readSnapshotFile(path), { now: NOW.getTime() })),
  ],
  ["transcript", samples.TRANSCRIPTS, fromFile("session.jsonl", transcript)],
  ["check", ["file:a/b", "http:https://example.com/a", "dns:example.com", "after:2027-01-05 09:30"], parseCheck],
  ["duration", ["1h30m", "2 days"], parseDuration],
  ["time", ["2027-01-05T09:30:00+02:00", "2027/1/5 9:30"], (text) => parseTime(text)?.toISOString()],
  ["secret", ["token: a1b2c3d4e5 at https://me:pw@example.com"], redactSecrets],
])("a damaged %s is read, or refused with a cause", async ([, texts, read]) => {
  const folder = tempFolder();
  let accepted = 0;
  const holds = async (text) => {
    if (await isAccepted(() => read(text, folder))) accepted++;
  };
  await fc.assert(fc.asyncProperty(damaged(texts), holds), { numRuns: RUNS });
  expect(accepted).toBeGreaterThan(0);
});
