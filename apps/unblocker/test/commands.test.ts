import { idOf } from "@blocker/testing";
import { expect, test } from "vitest";
import { MEMORY, Portfolio, SUPERVISOR } from "./helpers.ts";

const labelsIn = (text) => text.match(/^[A-Z][a-z ]+(?=:)/gm);

test("the summary has its lines in order, with the blocker's file last", async () => {
  const world = new Portfolio({
    earlier: { status: "resolved" },
    first: { priority: 1 },
    it: { category: "File/input needed", possible_recurrence_of: idOf("earlier"), recurrence_confidence: 0.5 },
  });
  world.options.app = "unblocker";
  const { stdout } = await world.run("unblock", "me");
  const opening = ["Blocker", "Project", "Scope", "Category", "Action", "Outcome"];
  expect(labelsIn(stdout)).toEqual([...opening, "Next step", "Possible recurrence of", "Skipped", "Blocker file"]);
  expect(stdout).toContain(`Possible recurrence of: ${idOf("earlier")} (resolved) — confidence 0.50`);

  world.add({ clear: { check: "file:README.md", title: "\u001b[2JCleared" } });
  const resolved = (await world.run()).stdout;
  expect(resolved).toContain("handoff target unknown");
  expect(resolved).not.toContain("\u001b");
});

test("with nothing to do, it says what to run", async () => {
  expect(await new Portfolio().run("unblock")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("blocker scan"),
  });
});

test("authorities start off, and change without disturbing the owner's file", async () => {
  const file = `${SUPERVISOR}/SUPERVISOR-AUTHORITIES.md`;
  const world = new Portfolio({}, { [file]: "# Mine\n\nshell: enabled\n" });
  const enabledIn = ({ authorities }) => authorities.filter(({ enabled }) => enabled).map(({ name }) => name);
  expect(enabledIn(await world.json("authorities", "list"))).toEqual([]);
  await world.json("authorities", "enable", "browser", "accounts", "host:Example.com");
  const list = await world.json("authorities", "disable", "browser");
  expect([enabledIn(list), list.hosts]).toEqual([["accounts"], ["example.com"]]);
  expect(world.read(file)).toMatch(/---\n# Mine\n\nshell: enabled\n$/);
  expect(await world.failure("authorities", "enable", "everything")).toMatchObject({ exit: 2 });

  world.options.env.BLOCKER_AGENT_RUN = "1";
  expect(await world.failure("authorities", "enable", "shell")).toMatchObject({ code: "owner_only" });
});

test("a new playbook joins the starters, and a broken one hides nothing", async () => {
  const world = new Portfolio({}, { [`${MEMORY}/playbooks/broken.md`]: "---\napplies_to: x\nrun: make all\n---\n" });
  const { playbook } = await world.json("playbooks", "new", "Purge the cache", "--service", "Fastly");
  expect(playbook).toMatchObject({ file: "purge-the-cache.md", service: "Fastly", confidence: "untested" });
  const { playbooks, problems } = await world.json("playbooks");
  expect(playbooks).toHaveLength(6);
  expect(problems).toMatchObject([{ message: expect.stringContaining("must be a list") }]);
  expect((await world.run("playbooks", "show", "purge")).stdout).toContain("\n## Step-by-step actions\n");
  expect(await world.failure("playbooks", "show", "broken")).toMatchObject({ code: "invalid_file" });
});
