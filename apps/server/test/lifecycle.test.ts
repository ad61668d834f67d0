import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { blockerFile, commitAll, git, idOf } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { INTERFACES } from "./interfaces.ts";
import { shop } from "./support.ts";

const TREE = {
  ...blockerFile("shop", "fix-dns", { priority: 1 }),
  ...blockerFile("shop", "renew-cert", { priority: 2 }),
  ...blockerFile("shop", "pick-a-database", { category: "User decision needed" }),
};
const failure = (code: string) => ({ code, message: expect.any(String), hint: expect.any(String) });

describe.each(Object.entries(INTERFACES))("through %s", (_, open) => {
  async function start() {
    const world = await shop(TREE);
    return { world, agent: await open(world) };
  }

  test("a blocker is reported once, claimed, worked on and resolved, and its return shows the fix", async () => {
    const { world, agent } = await start();
    const report = { title: "Staging disk is full", action: "Prune the staging volume", project: "shop" };
    const { blocker, created } = await agent.report(report);
    const { id } = blocker;
    expect([created, blocker.status, blocker.project]).toEqual([true, "idle", "shop"]);
    expect(await agent.report(report)).toMatchObject({ created: false, blocker: { id } });

    const { token } = await agent.claim(id, { as: "ada" });
    expect((await agent.update("note", id, { text: "Pruning", token })).blocker.status).toBe("in_progress");
    const renewed = await agent.update("renew", id, { token, lease: "3d" });
    expect(Date.parse(renewed.blocker.lease_expires_at) - Date.now()).toBeGreaterThan(2 * 86_400_000);
    const { handoffs } = await agent.update("resolve", id, { proof: "40% is free", token });
    expect(handoffs).toMatchObject([{ project: "shop", phrase: expect.stringContaining("has unblocked you") }]);

    await expect(agent.claim(id)).rejects.toMatchObject(failure("wrong_status"));
    await expect(agent.update("resolve", id, { proof: "Other" })).rejects.toMatchObject(failure("wrong_status"));
    expect((await world.json("show", id)).blocker).toMatchObject({ status: "resolved", resolution: "40% is free" });
    expect((await agent.report(report)).similar[0]).toMatchObject({ id, resolution: "40% is free" });
  });

  test("of several who claim at once one wins, and the next claims go in order until none is left", async () => {
    const { agent } = await start();
    const claims = await Promise.allSettled([1, 2, 3].map(() => agent.claim("renew-cert", { as: "ada" })));
    const lost = claims.flatMap((claim) => (claim.status === "rejected" ? claim.reason : []));
    expect(lost).toMatchObject([failure("claim_conflict"), { message: expect.stringContaining("held by ada until") }]);
    expect((await agent.claim()).blocker.id).toBe(idOf("fix-dns"));
    await agent.claim();
    expect(await agent.claim()).toMatchObject({ blocker: null, token: null });
  });

  test("a token whose lease ran out changes nothing, and nothing reveals the new one", async () => {
    const { world, agent } = await start();
    const old = await world.json("claim", "fix-dns", "--as", "ada", "--now", "2020-01-01T00:00:00Z");
    const { blocker, token } = await agent.claim("fix-dns", { as: "ada" });
    const before = readFileSync(blocker.path, "utf8");
    const refusals = await Promise.allSettled([
      agent.update("resolve", "fix-dns", { token: old.token, proof: "Done" }),
      agent.update("renew", "fix-dns", { token: old.token }),
      agent.update("release", "fix-dns", { token: old.token }),
      agent.update("release", "fix-dns"),
    ]);
    const codes = ["wrong_token", "wrong_token", "wrong_token", "token_required"];
    expect(refusals).toMatchObject(codes.map((code) => ({ reason: failure(code) })));
    expect(readFileSync(blocker.path, "utf8")).toBe(before);
    expect(JSON.stringify([refusals, before, await agent.list(), await agent.show("dns")])).not.toContain(token);
    expect((await agent.update("release", "fix-dns", { token })).blocker.status).toBe("idle");
  });

  test("a decision is the owner's, and a wait outlasts an escalation to hear the answer", async () => {
    const { world, agent } = await start();
    const id = "pick-a-database";
    await expect(agent.update("resolve", id, { proof: "SQLite" })).rejects.toMatchObject(failure("owner_only"));
    expect(await agent.wait(id, "0").catch(({ code }) => ({ outcome: code }))).toMatchObject({
      outcome: expect.stringMatching(/^(timeout|waiting)$/),
    });
    const waited = agent.wait(id, "45s");
    const escalated = await agent.update("escalate", id, { reason: "user_decision", detail: "Postgres?" });
    expect(escalated.blocker.status).toBe("unresolvable");
    expect(await Promise.race([waited, sleep(100, "still waiting")])).toBe("still waiting");
    await world.json("answer", id, "Use Postgres 17");
    expect(await waited).toMatchObject({ outcome: "resolved", message: expect.stringContaining("Use Postgres 17") });
  });

  test("a link orders the work, refuses a cycle, and frees its blocker when the upstream clears", async () => {
    const { agent } = await start();
    const { blocker } = await agent.update("link", "fix-dns", { upstream: "renew-cert" });
    expect(blocker.waiting_on).toEqual([idOf("renew-cert")]);
    await expect(agent.update("link", "renew-cert", { upstream: "fix-dns" })).rejects.toMatchObject(failure("cycle"));
    const page = await agent.list({ limit: 1 });
    expect(page).toMatchObject({ blockers: [{ id: idOf("renew-cert"), leverage: 1 }], total: 3 });
    expect(page.more).toMatch(/1 of 3.*offset 1/);
    expect((await agent.update("resolve", "renew-cert", { proof: "Renewed" })).freed).toMatchObject([
      { id: blocker.id },
    ]);
  });

  test("the next read matches the files after an edit of the same size and time, or a deletion", async () => {
    const { agent } = await start();
    await agent.list();
    const { path } = (await agent.show("fix-dns")).blocker;
    const { atime, mtime } = statSync(path);
    writeFileSync(path, readFileSync(path, "utf8").replace("priority: 1", "priority: 5"));
    utimesSync(path, atime, mtime);
    expect((await agent.list()).blockers.at(-1)).toMatchObject({ id: idOf("fix-dns"), priority: 5 });
    rmSync(path);
    await expect(agent.show("fix-dns")).rejects.toMatchObject(failure("not_found"));
    await expect(agent.claim("renew")).rejects.toMatchObject(failure("not_found"));
  });

  test("it follows a rollback by git, and a damaged or deleted cache changes no answer", async () => {
    const { world, agent } = await start();
    commitAll(world.path("shop"));
    const before = await agent.list();
    await agent.update("resolve", "fix-dns", { proof: "It resolves" });
    expect((await agent.list()).total).toBe(2);
    git(world.path("shop"), "checkout", "--", ".");
    expect(await agent.list()).toEqual(before);

    const cache = world.path(".agents/.dev/ai/blockers/.cache");
    for (const name of readdirSync(cache)) writeFileSync(`${cache}/${name}`, "damaged");
    expect(await agent.list()).toEqual(before);
    rmSync(cache, { recursive: true });
    expect(await agent.list()).toEqual(before);
    expect((await agent.claim("fix-dns")).blocker.status).toBe("claimed");
  });
});
