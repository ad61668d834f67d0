import { rmSync } from "node:fs";
import { join } from "node:path";
import { STATUSES } from "@blocker/schema";
import { readTree, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

/** Of the claim on the mail relay. */
const TOKEN = "46d25e3ace9c0435cb690e9c05f7aedb";

function opened() {
  const world = new World().at("2027-01-05T12:00:00Z");
  const files = Object.entries(readTree(join(import.meta.dirname, "../../../../fixtures/store")));
  writeTree(
    world.root,
    Object.fromEntries(files.map(([name, text]) => [name, text.replaceAll("{{root}}", world.root)])),
  );
  world.options.env.BLOCKER_HOME = world.path("home");
  return world;
}

test("a store of the first release opens whole", async () => {
  const world = opened();
  const { blockers, problems } = await world.json("list", "--all");
  expect([blockers.length, problems]).toEqual([8, []]);
  expect(new Set(blockers.map(({ status }) => status))).toEqual(new Set(STATUSES));
  expect(blockers).toContainEqual(
    expect.objectContaining({ title: "Docker is missing", leverage: 1, tags: ["docker"] }),
  );
  expect((await world.json("wait", "pick-a-database")).message).toMatch(/Postgres.*WO-7/s);
  expect(await world.json("authorities")).toMatchObject({ hosts: ["flags.example.com"] });
  expect((await world.run("playbooks", "show", "turn-on-a-feature-flag")).stdout).toContain("Flagship");
  expect(await world.json("scan")).toMatchObject({
    problems: [],
    projects: [
      { new: 0, updated: 0 },
      { new: 0, updated: 0 },
    ],
  });
  await world.json("resolve", "mail-relay-refuses-us", "--token", TOKEN, "--proof", "It accepts mail");
  world.at("2027-01-07T10:00:00Z");
  expect(await world.json("inbox")).toMatchObject({ stalls: [{ title: "Docker is missing" }], problems: [] });
  expect((await world.json("patrol")).findings).toContainEqual(
    expect.objectContaining({ first_seen_at: "2027-01-07T09:00:00Z" }),
  );
});

test("its journal restores what people wrote, to the byte", async () => {
  const world = opened();
  const written = () =>
    Object.entries(readTree(world.root)).filter(([name]) => /^(?:blog|shop)\b.*Z-(?!cannot|waiting)/.test(name));
  const before = Object.fromEntries(written());
  expect(Object.keys(before)).toHaveLength(7);
  for (const project of ["shop", "blog"]) rmSync(world.path(project, ".dev"), { recursive: true });
  await world.json("doctor", "--restore");
  expect(Object.fromEntries(written())).toEqual(before);
});
