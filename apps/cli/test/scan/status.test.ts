import { readFileSync } from "node:fs";
import { blockerFile, idOf, World } from "@blocker/testing";
import { expect, test } from "vitest";

const STATUS = ".dev/ai/status/blueprint-status.md";
const statusIn = (world: World) =>
  JSON.parse(readFileSync(world.path(".agents/agents/blocker-engineer/SUPERVISOR-STATUS.json"), "utf8"));

test("a scan records each blueprint's health, and never takes a damaged status for an aligned one", async () => {
  const world = new World({
    [`drifting/${STATUS}`]: `---
updated_at: 2027-01-02T00:00:00Z
alignment_score: major-drift
active_concerns: [{ concern: Small, severity: low }, { concern: Grave, severity: high }]
---
`,
    [`broken/${STATUS}`]: "---\n[\n---\n",
    [`empty/${STATUS}`]: "",
    "plain/README.md": "",
  });
  await world.json("scan", "drifting", "broken", "empty", "plain");
  expect(
    Object.fromEntries(statusIn(world).projects.items.map(({ name, blueprint }) => [name, blueprint])),
  ).toMatchObject({
    drifting: { state: "major-drift", checked_at: "2027-01-02T00:00:00Z", concern: "Grave", concerns: 2 },
    broken: { state: "unreadable" },
    empty: { state: "unreadable" },
    plain: null,
  });
});

test("the activity, and a fix that only a log states, outlast the changes after a scan", async () => {
  const alike = {
    title: "Disk is full",
    category: "Runtime/tool capability needed",
    tags: ["disk", "ci"],
    user_action_required: "Free the disk of the runner",
    where_to_act: "runner-1",
  };
  const world = new World({
    ...blockerFile("shop", "before", {
      ...alike,
      status: "resolved",
      created_at: "2027-01-01T00:00:00Z",
      resolved_at: "2027-01-04T00:00:00Z",
      body: "\n## Resolution log\n\n- Pruned the images\n",
    }),
    ...blockerFile("shop", "again", { ...alike, created_at: "2027-01-05T00:00:00Z" }),
  }).at("2027-01-05T09:30:00Z");
  await world.json("scan", "shop");
  await world.json("claim", "again");

  const { recurrences, activity } = statusIn(world);
  expect(recurrences.items).toMatchObject([{ prior: { id: idOf("before") }, fix: "Pruned the images" }]);
  expect([activity.opened.slice(-5), activity.resolved.slice(-5)]).toEqual([
    [1, 0, 0, 0, 1],
    [0, 0, 0, 1, 0],
  ]);
});
