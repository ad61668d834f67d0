import { existsSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { blockerFile, idOf, readTree, World } from "@blocker/testing";
import { expect, test } from "vitest";

const DECISION = { category: "User decision needed", handoff_target_work_order_id: "WO-7" };

async function asking(fields = DECISION, more = {}) {
  const world = new World({ ...blockerFile("shop", "which-db", fields), "blog/x": "", ...more });
  await world.json("projects", "add", "shop", "blog");
  return world;
}

async function waiting(world) {
  const { done } = world.start("wait", "which-db", "--timeout", "60s", "--json");
  await sleep(1500);
  return { ended: done.then(({ code, stdout }) => ({ code, ...JSON.parse(stdout) })) };
}

test("a waiting agent sleeps through an escalation and wakes with the owner's words", async () => {
  const world = await asking();
  const { ended } = await waiting(world);
  await world.json("escalate", "which-db", "--reason", "requires_user_decision", "--detail", "Postgres or SQLite?");
  expect(await world.failure("resolve", "which-db", "--proof", "I chose")).toMatchObject({ code: "owner_only" });
  const { handoffs } = await world.json("answer", "which-db", "Use", "Postgres", "--remember");

  const phrase = `the supervisor has unblocked you for WO-7 in ${world.path("shop")}`;
  const { code, message } = await ended;
  expect(code).toBe(0);
  for (const text of [message, readFileSync(handoffs[0].note_path, "utf8")]) {
    for (const part of [phrase, "Use Postgres", idOf("which-db")]) expect(text).toContain(part);
  }
  expect(
    readFileSync(world.path(".agents/agents/blocker-engineer/memory/portfolio-decision-memory.md"), "utf8"),
  ).toContain("answered: Use Postgres");
});

test("a no reaches the waiter without the phrase, and frees nothing", async () => {
  const world = await asking(DECISION, blockerFile("blog", "later", { depends_on_blockers: [idOf("which-db")] }));
  const answered = await world.json("answer", "which-db", "Not this year", "--decline");
  const waited = await world.json("wait", "which-db");
  expect(answered.freed).toEqual([]);
  expect(waited).toMatchObject({ outcome: "declined", message: expect.stringContaining("Not this year") });
  expect(JSON.stringify([answered, waited]) + readFileSync(answered.handoffs[0].note_path, "utf8")).not.toContain(
    "unblocked",
  );
});

test("--return gives it back to the agents, with the owner's words", async () => {
  const world = await asking({ category: "Credential/API key needed" });
  await world.json("answer", "which-db", "It is in the vault", "--return");
  expect(await world.json("inbox")).toMatchObject({ needs_you: [], agents_can_take: 1 });
  await world.json("resolve", "which-db", "--proof", "Connected");
  expect((await world.json("wait", "which-db")).message).toContain("It is in the vault");
});

test("an answer with a secret is refused, with where to put it", async () => {
  const world = await asking();
  const secret = ["sk", "live", "a1B2c3D4e5F6g7H8"].join("_");
  const error = await world.failure("answer", "which-db", `Use ${secret}`);
  expect(error).toMatchObject({ code: "secret", hint: expect.stringContaining(".env") });
  expect(JSON.stringify([error, readTree(world.root)])).not.toContain(secret);
});

test("a deletion and a time-out end a wait differently", async () => {
  const world = await asking();
  expect(await world.failure("wait", "which-db", "--timeout", "200ms")).toMatchObject({ exit: 4, code: "timeout" });
  const { ended } = await waiting(world);
  rmSync(world.path("shop/.dev/ai/blockers"), { recursive: true });
  expect(await ended).toMatchObject({ code: 1, error: { code: "not_found" } });
});

test("resolving tells each downstream project that is now free, and no folder outside the registry", async () => {
  const after = (...upstream) => ({ depends_on_blockers: upstream.map(idOf), handoff_target_work_order_id: "WO-2" });
  const world = await asking(
    { handoff_target_project_path: "/tmp/../elsewhere" },
    {
      ...blockerFile("blog", "freed", after("which-db")),
      ...blockerFile("blog", "still-waits", after("which-db", "freed")),
    },
  );
  const { freed, handoffs } = await world.json("resolve", "which-db", "--proof", "Done");

  expect(freed).toMatchObject([{ id: idOf("freed") }]);
  expect(handoffs).toMatchObject([
    {
      ready: false,
      missing: ["work_order_id"],
      note_path: expect.stringContaining(world.path("shop/.dev/ai/unblocks")),
    },
    {
      ready: true,
      freed_blocker_id: idOf("freed"),
      note_path: expect.stringContaining(world.path("blog/.dev/ai/unblocks")),
    },
  ]);
  expect(existsSync("/elsewhere")).toBe(false);
});

test("the handoff names the source line to remove, and the entry does not come back meanwhile", async () => {
  const world = new World({ "shop/BLOCKERS.md": "# Blockers\n\n- Need approval for the pricing page\n" });
  const [{ id }] = (await world.json("scan", "shop")).changes;
  await world.json("answer", id, "Approved");
  expect((await world.json("wait", id)).message).toContain(`${world.path("shop/BLOCKERS.md")}:3`);
  expect((await world.json("scan")).totals).toMatchObject({ resolved: 1, total: 1 });
});

test("a wait misses no answer that comes as it starts, or that came before", async () => {
  const world = await asking();
  const wait = () => world.json("wait", "which-db", "--timeout", "60s");
  const [early, , late] = await Promise.all([wait(), world.json("answer", "which-db", "Postgres"), wait()]);
  expect([early, late, await wait()].map(({ outcome }) => outcome)).toEqual(["resolved", "resolved", "resolved"]);
});
