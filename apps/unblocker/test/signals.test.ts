import { readdirSync } from "node:fs";
import { isRunning, standIn } from "@blocker/testing";
import { describe, expect, test, vi } from "vitest";
import { Portfolio, script } from "./helpers.ts";

describe.each(["an agent", "a step"])("during %s", (kind) => {
  /** Starts a run that hangs, with a grandchild that is in a group of its own and deaf to SIGTERM. */
  async function hanging() {
    const world = new Portfolio({ a: {}, b: {} });
    const hang = `const child = require("child_process").spawn("sh", ["-c", "trap '' TERM; echo; exec sleep 600"], { detached: true });
      child.stdout.once("data", () =>
        require("fs").writeFileSync(${JSON.stringify(world.path("pids"))}, JSON.stringify([process.pid, child.pid])));`;
    if (kind === "a step") world.grant(["service-changes"]).playbook("slow", { run: [script(hang)] });
    world.options.env.TMPDIR = world.folder("tmp");
    const run = world.start("unblock", "--all", "--json", "--agent", standIn(world.root, "agent", hang));
    const pids = await vi.waitFor(() => JSON.parse(world.read("pids")), 100_000);
    expect((await world.show("a")).blocker.status).toBe("in_progress");
    return { ...run, world, pids };
  }

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("%s leaves no claim and no process", async (signal, code) => {
    const { world, child, done, pids } = await hanging();
    child.kill(signal);

    const result = await done;
    expect(result.code).toBe(code);
    expect(JSON.parse(result.stdout)).toMatchObject({ interrupted: true, cycles: [{ outcome: "deferred" }] });
    expect((await world.show("a")).blocker).toMatchObject({ status: "idle", claimed_by: null });
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
    expect(readdirSync(world.path("tmp"))).toEqual([]);
  });

  test("SIGKILL leaves no process, and a claim that the owner can release", async () => {
    const { world, child, pids } = await hanging();
    child.kill("SIGKILL");

    await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([]);
    expect((await world.json("release", "a", "--force")).blocker.status).toBe("idle");
  });
});
