import { existsSync, statSync } from "node:fs";
import { idOf, readTree } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { featureService, frontMatter, MEMORY, NOW, Portfolio, SERVICE, script } from "./helpers.ts";

const POST = 'fetch(process.argv[1], { method: "POST" })';
const touch = (name) => script('require("fs").writeFileSync(process.argv[1], "")', `{{project_path}}/${name}`);

describe("a service on loopback", () => {
  async function scene() {
    const service = await featureService();
    const world = new Portfolio();
    world.playbook("flags", { service: "Flagship", run: [script(POST, `${service.url}/enable/{{flag}}`)] });
    const { blocker } = await world.json(
      ...["report", "Flagship has webhooks off", "--project", "shop", "--category", "service", "--work-order", "WO-7"],
      ...["--action", "Turn on flag=webhooks.", "--check", `http:${service.url}/status`],
    );
    await world.json("authorities", "enable", `host:${service.host}`);
    return { ...service, world, id: blocker.id };
  }

  test("is changed by a playbook, proved by a check, and the waiting process wakes", async () => {
    const { world, state, id } = await scene();
    await world.json("authorities", "enable", "service-changes");
    const waiter = world.start("wait", id, "--timeout", "100s");
    const { stdout, code } = await world.run("unblock");

    const phrase = `the supervisor has unblocked you for WO-7 in ${world.path("shop")}`;
    expect([code, stdout]).toEqual([0, expect.stringContaining(phrase)]);
    expect(await waiter.done).toMatchObject({ code: 0, stdout: expect.stringContaining(phrase) });
    expect(state.requests).toEqual(["GET /status", "POST /enable/webhooks", "GET /status"]);
    expect((await world.json("playbooks", "show", "flags")).playbook).toMatchObject({
      confidence: "low",
      tested_at: NOW,
    });
    expect(world.read(`${MEMORY}/MEMORY.md`)).toContain("Confidence: low");
    expect((await world.json("show", id)).blocker).toMatchObject({ status: "resolved", playbook_used: "flags.md" });
  });

  test("is left alone while the authority is off", async () => {
    const { world, state, id } = await scene();
    const { cycles } = await world.json("unblock");
    expect(state.requests).toEqual(["GET /status"]);
    expect(cycles[0].reason).toContain("blocker authorities enable service-changes");
    expect((await world.json("show", id)).blocker.attempts).toMatchObject([{ outcome: "deferred" }]);
    expect((await world.json("playbooks", "show", "flags")).playbook.confidence).toBe("untested");
  });
});

describe("work whose check cannot run", () => {
  const HOST = "blocker authorities enable host:127.0.0.1:9";

  test.each([
    [{ check: "http:http://127.0.0.1:9/on" }, {}, HOST],
    [{}, { check: "http:http://127.0.0.1:9/on" }, HOST],
    [{}, { check: "dns:flags.test" }, "blocker authorities enable host:flags.test"],
    [{ check: "file:../blog/done" }, { check: "file:done" }, "outside the blocker's scope"],
    [{}, { check: "run the tests" }, "is not a check"],
    [{}, { check: "file:{{name}}" }, "must say name=VALUE"],
  ])("is not done by steps: %j, %j", async (blocker, playbook, advice) => {
    const world = new Portfolio({ it: blocker }).grant(["service-changes"]);
    const { cycles, skipped } = await world.playbook("fix", { run: [touch("done")], ...playbook }).unblock();
    expect([cycles, existsSync(world.path("shop/done"))]).toEqual([[], false]);
    expect(skipped[0].reason.split(advice)).toHaveLength(2);
  });

  test("is only advised on by an agent", async () => {
    const world = new Portfolio({ it: { check: "http:http://127.0.0.1:9/on" } }).grant(["service-changes", "shell"]);
    const { cycles } = await world.unblock({ agent: world.agent({ outcome: "unresolvable" }) });
    expect(world.read("brief")).toContain("You may only look and advise");
    expect(cycles[0].reason).toContain(HOST);
  });
});

test("failed steps are remembered even when the agent after them fails", async () => {
  const world = new Portfolio({ it: {} })
    .grant(["service-changes"])
    .playbook("fix", { run: [script("process.exit(2)")] });
  const [cycle] = (await world.unblock({ agent: world.agent({}, "process.exit(1);") })).cycles;
  expect(cycle.outcome).toBe("deferred");
  expect(world.read(`${MEMORY}/incidents/2027-02-01-10-00-00Z-it.md`)).toContain("It was released.");
});

test.each([
  ["ADMIN=one-secret\nOTHER=another-secret", "The check passed"],
  ["OTHER=another-secret", "The credential keys.env does not set ADMIN"],
])("a step gets only its own variable of the credential %j", async (file, said) => {
  const body = "\n**Credential read authorized: keys.env**\n";
  const world = new Portfolio({ it: { body, check: "file:done" } }, { ".agents/pa/credentials/keys.env": file });
  const run = [script('process.exit(process.env.ADMIN === "one-secret" && !process.env.OTHER ? 0 : 1)'), touch("done")];
  world.grant(["service-changes", "credential-read"]).playbook("fix", { credentials: { ADMIN: "keys.env" }, run });
  const [cycle] = (await world.unblock()).cycles;
  expect(cycle.proof ?? cycle.reason).toContain(said);
});

test("steps that nothing can prove resolve nothing, unless the playbook has a check", async () => {
  const world = new Portfolio({ a: {}, b: {} }).grant(["service-changes"]).playbook("fix", { run: [touch("done")] });
  expect((await world.unblock()).cycles[0].reason).toMatch(/^requires_user_verification: .*no check can prove it/);
  world.playbook("fix", { run: [touch("done")], check: "file:done" });
  expect((await world.unblock()).cycles[0].outcome).toBe("resolved");
});

test("a failed step stops the rest, and is filed as an incident", async () => {
  const run = [script('console.error("quota reached"); process.exit(2)'), touch("done")];
  const world = new Portfolio({ it: { check: "file:done" } }).grant(["service-changes"]).playbook("fix", { run });
  const [cycle] = (await world.unblock()).cycles;
  expect(cycle.reason).toContain("Step 1 (node) exited with 2: quota reached");
  expect(existsSync(world.path("shop/done"))).toBe(false);
  expect(world.read(`${MEMORY}/incidents/2027-02-01-10-00-00Z-it.md`)).toContain(cycle.path);
  expect((await world.show("it")).blocker.attempts).toMatchObject([{ outcome: "failed" }]);
});

describe("a new secret", () => {
  const [ADMIN, FRESH] = ["open sesame", "correct horse battery"];

  function scene(body = "\nCredential read authorized: admin\n", enabled = ["credentials", "credential-read"]) {
    const category = "Credential/API key needed";
    const world = new Portfolio(
      { it: { category, body, check: "file:key" } },
      { ".agents/pa/credentials/admin": ADMIN },
    );
    const destinations = { key: { project: world.path("shop"), file: world.path("shop/key") } };
    const mint = script('if (process.env.ADMIN) console.log(["correct", "horse", "battery"].join(" "))');
    const playbook = (...more) =>
      world.playbook("mint", {
        applies_to: [category],
        credentials: { ADMIN: "admin" },
        run: [{ command: mint, secret: true }, ...more],
      });
    playbook()
      .grant(enabled)
      .write({ [`${MEMORY}/secret-destination-registry.md`]: frontMatter({ destinations }) });
    return { world, playbook };
  }

  test("goes to its destination, which only the owner can read", async () => {
    const { world } = scene();
    expect((await world.unblock()).cycles[0].outcome).toBe("resolved");
    expect(world.read("shop/key")).toBe(`${FRESH}\n`);
    expect(statSync(world.path("shop/key")).mode & 0o777).toBe(0o600);
  });

  test("reaches no other file, log or brief, even when a step prints it", async () => {
    const { world, playbook } = scene();
    const leak =
      'console.error(process.env.ADMIN, require("fs").readFileSync(process.argv[1], "utf8")); process.exit(1)';
    playbook(script(leak, "{{project_path}}/key"));
    const { stdout, stderr } = await world.run("unblock", "--agent", world.agent({ outcome: "deferred" }));
    const everything = { ...readTree(world.root), stdout, stderr };
    const holding = (secret) => Object.keys(everything).filter((name) => everything[name].includes(secret));
    expect(world.read("brief")).toContain("exited with 1: [redacted] [redacted]");
    expect([holding(ADMIN), holding(FRESH)]).toEqual([[".agents/pa/credentials/admin"], ["shop/key"]]);
  });

  test.each([
    ["", undefined, 'lacks the line "Credential read authorized: admin"'],
    [undefined, ["credentials"], "enable credential-read"],
    ["\nCredential read authorized: admin\nSecret destination: other\n", undefined, "no approved secret destination"],
  ])("is not made without every permission: %j %j", async (body, enabled, advice) => {
    const { world } = scene(body, enabled);
    expect((await world.unblock()).cycles[0].reason).toContain(advice);
    expect(existsSync(world.path("shop/key"))).toBe(false);
  });
});

describe("a recurrence", () => {
  const earlier = {
    status: "resolved",
    resolved_at: "2027-01-10T00:00:00Z",
    playbook_used: "old.md",
    attempts: [{ outcome: "success", notes: "flipped the switch" }],
  };
  const flagged = { check: "file:done", possible_recurrence_of: idOf("earlier"), recurrence_confidence: 0.8 };
  const scene = (prior, fields, oldStep = touch("done")) =>
    new Portfolio({ earlier: prior, it: { ...flagged, ...fields } })
      .grant(["service-changes"])
      .playbook("better", { confidence: "high", run: [touch("other")] })
      .playbook("old", { run: [oldStep] });
  const logOf = async (world) => (await world.show("it")).log.join("\n");

  test("starts from the earlier playbook, and leaves the earlier blocker alone", async () => {
    const world = scene(earlier);
    const before = await world.show("earlier");
    expect((await world.unblock()).cycles).toMatchObject([{ outcome: "resolved", playbook: "old.md" }]);
    expect(await logOf(world)).toMatch(
      /in_progress.*\n.*via flipped the switch\. Attempting the same.*\n.*confidence 0\.80\. Plan: attempt same approach[\s\S]*recurrence resolved via prior playbook old\.md/,
    );
    expect(await world.show("earlier")).toEqual(before);
  });

  test("falls back to the best playbook, and then escalates with its lineage", async () => {
    const world = scene(earlier, {}, script("process.exit(1)"));
    const [cycle] = (await world.unblock()).cycles;
    expect(cycle.actions.slice(1, 3)).toEqual(["ran the steps of old.md", "ran the steps of better.md"]);
    expect(cycle.reason).toContain(
      `: recurrence of ${idOf("earlier")}; prior resolution flipped the switch did not generalize; `,
    );
    expect((await world.show("it")).blocker.attempts_count).toBe(2);
  });

  test.each([
    [earlier, { recurrence_confidence: 0.3 }, "confidence 0.30"],
    [{ ...earlier, playbook_used: "github-personal-access-token.md" }, {}, "does not apply"],
    [{ status: "idle", priority: 5 }, {}, "Plan: surface as merge candidate"],
    [{ status: "stale", playbook_used: "old.md" }, {}, "Plan: review terminal context"],
  ])("is otherwise worked on its own merits: %j %j", async (prior, fields, line) => {
    const world = scene(prior, fields);
    expect((await world.unblock()).cycles[0].playbook).toBe("better.md");
    expect(await logOf(world)).toContain(line);
  });

  test("falls back also when the earlier playbook is the best one", async () => {
    const world = scene(earlier).playbook("old", { applies_to: [SERVICE, "it"], run: [script("process.exit(1)")] });
    world.playbook("better", { run: [touch("done")] });
    expect((await world.unblock()).cycles).toMatchObject([{ outcome: "resolved", playbook: "better.md" }]);
  });

  test("has the same first playbook in a dry run", async () => {
    expect((await scene(earlier).unblock({ dryRun: true })).cycles[0].playbook).toBe("old.md");
  });

  test("knows what the same run has just resolved", async () => {
    const { cycles } = await scene({ check: "file:README.md", priority: 1 }).unblock({ all: true });
    expect(cycles[1].recurrence).toMatchObject({ id: idOf("earlier"), status: "resolved" });
  });

  test("that points nowhere is only reported", async () => {
    const { stdout } = await scene(earlier, { possible_recurrence_of: "BLK-gone" }).run("unblock");
    expect(stdout).toContain("Recurrence pointer to BLK-gone could not be resolved on disk");
  });

  test("that ties between earlier blockers uses the latest", async () => {
    const same = { title: "Webhooks are off", user_action_required: "Turn on webhooks", tags: ["webhooks"] };
    const world = new Portfolio({
      first: { ...earlier, ...same },
      latest: { ...earlier, ...same, resolved_at: "2027-01-20T00:00:00Z" },
      third: { ...earlier, ...same },
      it: { ...same, check: "file:README.md" },
    });
    expect((await world.unblock()).cycles[0].recurrence.id).toBe(idOf("latest"));
  });
});
