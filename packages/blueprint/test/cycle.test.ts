import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHANGE_TYPES, parseStatus, SEVERITIES } from "../src/index.ts";
import { Project } from "./support.ts";

const vision = "## Goals\n- Readers borrow books\n- Readers stream music playlists\n";
const ORDERS = [
  "Renew borrowed books",
  "Date picker in jQuery",
  "Search | ## Acceptance criteria\n- The jQuery tests pass",
  "Shuffle music playlists",
];

function started(): Project {
  const project = new Project({ vision }, ORDERS);
  project.cycle();
  return project;
}

function entry(number: number, type: string, severity: string, affected = ""): string {
  return `## ENTRY-${number}: Rules changed\nDate: 2027-01-05\nType: ${type}\nSeverity: ${severity}\nAffected: ${affected}\n\n`;
}

describe("the cascade", () => {
  test("the first cycle records a baseline and cascades nothing", () => {
    const plan = new Project({ vision, changelog: entry(1, "pivot", "major") }, ORDERS).cycle();
    expect(plan).toMatchObject({ branch: "no-op", cascadeText: null, status: { cascade_in_progress: false } });
  });

  test.each([
    ["correction", "major", undefined],
    ["pivot", "patch", undefined],
    ["refinement", "minor", ["modified"]],
    ["pivot", "major", ["modified", "blocked", "modified", "unaffected"]],
    ["refinement", "major", ["modified", "blocked", "modified", "unaffected"]],
    ["expansion", "minor", ["modified", "blocked", "modified", "unaffected"]],
  ])("a %s of severity %s", (type, severity, impacts) => {
    const project = started();
    project.texts = { vision, constraints: "- HC-1: No jQuery", changelog: entry(1, type, severity, "wo-001") };
    expect(project.cycle()).toMatchObject({
      branch: "cascade",
      impacts,
      status: { cascade_in_progress: impacts !== undefined },
    });
    expect(project.cycle().branch).toBe("no-op");
  });

  test("a change with no entry cascades in full, and work for a dropped goal is obsolete", () => {
    const project = started();
    project.texts.vision = "## Goals\n- Readers borrow and return books\n";
    expect(project.cycle().impacts).toEqual(["unaffected", "unaffected", "unaffected", "obsolete"]);
    expect(project.files.cascade).toContain("no changelog entry");
  });

  test("two entries of one day are both seen, and the second extends the first", () => {
    const project = started();
    project.texts.changelog = entry(1, "refinement", "minor", "WO-1");
    const first = project.cycle().cascadeText ?? "";
    project.texts.changelog = entry(2, "refinement", "minor", "WO-4") + project.texts.changelog;
    const { cascadeText, status } = project.cycle();
    expect(cascadeText?.startsWith(first)).toBe(true);
    expect(cascadeText?.slice(first.length)).toContain("**Triggered by**: ENTRY-2 in");
    expect(status.cascade_affected_wos).toEqual(["WO-1", "WO-4"]);
  });

  test("it ends when its file is taken", () => {
    const project = started();
    project.texts.constraints = "- HC-1: No jQuery";
    expect(project.cycle()).toMatchObject({
      status: { escalation: "HIGH", vision_status: "pivot-in-progress" },
      decisions: [{ unblocks: ["WO-2"] }],
    });
    project.files.cascade = null;
    expect(project.cycle()).toMatchObject({
      decisions: [],
      status: { cascade_in_progress: false, cascade_affected_wos: [], vision_status: "stable" },
    });
  });

  test("a request that meets a pivot is answered by the new vision", () => {
    const project = started();
    project.texts.constraints = "- HC-1: No jQuery";
    const { branch, findings } = project.cycle({ check: project.open.slice(1, 2), question: "Can we use jQuery?" });
    expect([branch, findings?.evaluations[0]?.result, findings?.answer?.implies_change]).toEqual([
      "cascade",
      "MISALIGNED",
      true,
    ]);
  });

  test("a status that another keeper wrote is compared by date", () => {
    const project = started();
    const { vision_hash } = parseStatus(project.files.status ?? "");
    project.files.status = `---\nupdated_at: 2027-01-03T10:00:00Z\nvision_hash: "${vision_hash}"\n---\n`;
    project.texts.changelog = entry(2, "pivot", "major") + entry(1, "pivot", "major").replace("01-05", "01-02");
    expect(project.cycle().cascadeText).toContain("**Triggered by**: ENTRY-2 in");
  });

  test("an order's text stays text in the table", () => {
    const project = new Project({ vision }, ["jQuery <img src=x>|[a](b)"]);
    project.cycle();
    project.texts.constraints = "- HC-1: No jQuery";
    expect(project.cycle().cascadeText).toContain("&lt;img src=x>\\|\\[a\\](b)");
  });
});

describe("errors", () => {
  test.each([
    [
      "missing files",
      { documents: null, faults: [{ file: "VISION.md", cause: "It is missing." }] },
      "Human must create or restore: VISION.md.",
    ],
    ["a change during the cycle", { isDisturbed: true }, "Concurrent modification detected. Re-running cycle."],
  ])("%s postpone a cascade, and do not lose it", (_, trouble, text) => {
    const project = started();
    project.texts.constraints = "- HC-1: No jQuery";
    expect(project.cycle(trouble)).toMatchObject({
      branch: "error",
      cascadeText: null,
      body: expect.stringContaining(text),
    });
    expect(project.cycle().impacts).toContain("blocked");
  });

  test("work that could not be read is cascaded once it can be", () => {
    const project = started();
    const unread = { open: [], unreadable: [{ file: "INDEX.yaml", cause: "Line 2: invalid YAML." }] };
    project.texts.constraints = "- HC-1: No jQuery";
    expect(project.cycle(unread).impacts).toEqual([]);
    expect(project.cycle(unread).branch).toBe("no-op");
    expect(project.cycle().impacts).toContain("blocked");
    expect(project.cycle().branch).toBe("no-op");
  });

  test("with a corrupt changelog, changes are still found by hash", () => {
    const project = started();
    project.texts.changelog = "---\n[\n---\n";
    expect(project.cycle()).toMatchObject({
      branch: "error",
      cascadeText: null,
      status: { escalation: "HIGH" },
      body: expect.stringContaining("changelog.md is corrupt. Vision change detection is degraded."),
    });
    project.texts.vision += "## Non-goals\n- jQuery";
    expect(project.cycle().impacts).toContain("blocked");
  });

  test("stale downstream status is critical only during a cascade, and only in an active session", () => {
    const project = started();
    const manager = (state: string, time: string) => `---\nstate: ${state}\nupdated_at: 2027-01-05T${time}Z\n---\n`;
    for (const calm of [manager("idle", "01:00"), manager("executing", "08:30")]) {
      project.files.manager = calm;
      expect(project.cycle().status.active_concerns).toEqual([]);
    }
    project.files.manager = manager("executing", "08:29");
    expect(project.cycle()).toMatchObject({
      branch: "concern",
      status: { escalation: "NORMAL", active_concerns: [{ severity: "medium" }] },
    });
    project.texts.vision += "- More";
    expect(project.cycle().status.escalation).toBe("CRITICAL");
  });
});

const rejections = (count: number) =>
  `#### Rejected\n| Request | Reason |\n|-|-|\n${"| a | b |\n".repeat(count)}#### Deferred\n| Request |\n|-|\n| c |\n`;

test.each([
  ["an escalation from the manager", { manager: "---\nstate: idle\nescalation: critical\n---" }, "CRITICAL"],
  ["an escalation from the router", { router: "---\nescalation: HIGH\n---" }, "HIGH"],
  ["blocked orders", { manager: "---\nstate: idle\nwo_summary: { blocked: 4 }\n---" }, "NORMAL"],
  ["many rejections", { router: "---\ntotal_requests_processed: 9\ntotal_requests_rejected: 5\n---" }, "NORMAL"],
  [
    "growing rejections",
    { router: `---\nlayer: 3\n---\n# Log\n### Batch 2 - x\n${rejections(3)}### Batch 1 - x\n${rejections(1)}` },
    "NORMAL",
  ],
  [
    "rejections in lists, oldest first",
    { router: "---\nlayer: 3\n---\n### Batch 1\nRejected:\n- a\n  - why\n  - who\n### Batch 2\nRejected:\n- b\n- c" },
    "NORMAL",
  ],
  ["an escalation with a remark", { manager: "---\nstate: idle\nescalation: High (disk full)\n---" }, "HIGH"],
  ["an unknown escalation", { manager: "---\nstate: idle\nescalation: urgent\n---" }, "NORMAL"],
  ["an empty file", { router: "" }, "NORMAL"],
  ["front matter below a title", { router: "# Log\n\n---\nescalation: HIGH\n---" }, "NORMAL"],
  ["an unreadable file", { manager: "---\n[\n---" }, "NORMAL"],
])("%s: a concern once, and gone with its cause", (_, files, escalation) => {
  const project = started();
  project.files = { ...project.files, ...files };
  expect(project.cycle()).toMatchObject({ branch: "concern", status: { escalation } });
  expect(project.cycle()).toMatchObject({ branch: "no-op", body: null });
  project.files = { ...project.files, manager: null, router: null };
  expect(project.cycle().status).toMatchObject({ escalation: "LOW", active_concerns: [] });
});

test("an entry that lists an unknown work order is pointed out", () => {
  const project = started();
  project.texts.changelog = entry(1, "refinement", "minor", "WO-1, WO-404");
  expect(project.cycle().notes).toEqual([expect.stringMatching(/does not exist: WO-404\.$/)]);
});

test("the project's own open blockers are a concern", () => {
  const blockers = [{ category: "Architecture/product decision needed", related_work: ["WO-1"] }];
  expect(started().cycle({ blockers })).toMatchObject({
    branch: "concern",
    status: { active_concerns: [{ affected_wos: ["WO-1"] }] },
  });
});

test("a second cycle on unchanged files is a no-op that changes only the time", () => {
  const phrase = fc.oneof(
    fc.constantFrom("No jQuery", "Use React", "Readers borrow books", "Avoid popups", "jQuery popups"),
    fc.string({ unit: "grapheme" }),
  );
  const list = (heading: string) =>
    fc.array(phrase, { maxLength: 3 }).map((lines) => `## ${heading}\n${lines.map((line) => `- ${line}\n`).join("")}`);
  const changelog = fc
    .array(fc.tuple(fc.constantFrom(...CHANGE_TYPES), fc.constantFrom(...SEVERITIES)), { maxLength: 3 })
    .map((entries) => entries.map(([type, severity], index) => entry(index + 1, type, severity, "WO-1")).join(""));
  const state = fc.record({
    texts: fc.record({
      vision: fc.tuple(list("Goals"), list("Non-goals")).map((parts) => parts.join("")),
      architecture: list("Decisions"),
      constraints: list("Soft constraints"),
      changelog,
    }),
    manager: fc.constantFrom(
      null,
      "---\nescalation: HIGH\n---",
      "---\nupdated_at: 2020-01-01\nblocked_wos: [a, b, c]\n---",
    ),
    isTaken: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.array(phrase, { maxLength: 4 }),
      fc.array(state, { minLength: 1, maxLength: 3 }),
      (titles, history) => {
        const project = new Project({}, titles);
        for (const { texts, manager, isTaken } of history) {
          Object.assign(project, {
            texts,
            files: { ...project.files, manager, cascade: isTaken ? null : project.files.cascade },
          });
          const { updated_at } = project.cycle().status;
          const before = project.files;
          project.now = new Date(project.now.getTime() + 1000);
          const { branch, status } = project.cycle();
          expect(branch).toBe("no-op");
          expect(project.files).toEqual({
            ...before,
            status: before.status?.replace(`updated_at: "${updated_at}`, `updated_at: "${status.updated_at}`),
          });
        }
      },
    ),
  );
});
