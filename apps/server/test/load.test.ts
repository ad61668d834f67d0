import { once } from "node:events";
import { join } from "node:path";
import { MEGABYTE } from "@blocker/schema";
import { blockerFile } from "@blocker/testing";
import { expect, test } from "vitest";
import { type Agent, apiAgent, cliAgent, mcpAgent } from "./interfaces.ts";
import { overHttp, shop, startServer } from "./support.ts";

const CLIENTS = 50;
const SLUGS = Array.from({ length: 40 }, (_, index) => `task-${index}-of-40`);
const CALLS_PER_ROUND = 10;

test("50 clients make 5,000 calls beside CLI writers: no double claim, no lost write, flat memory", async ({
  annotate,
}) => {
  const world = await shop(Object.assign({}, ...SLUGS.map((slug) => blockerFile("shop", slug))));
  world.options.env = { NODE_OPTIONS: `--expose-gc --require "${join(import.meta.dirname, "heap-probe.cjs")}"` };
  const { url, agent_token, agent, child } = await startServer(world);
  world.options.env = {};
  const clients = await Promise.all(
    Array.from({ length: CLIENTS }, async (_, index) =>
      index % 3 === 0 ? apiAgent(agent) : mcpAgent(await overHttp(url, agent_token, index % 3 === 1 ? 2025 : 2026)),
    ),
  );
  const cli = cliAgent(world);
  const held = new Set<string>();
  const notes: string[] = [];
  const reports: string[] = [];
  let conflicts = 0;
  let turns = 0;

  /** Three calls: a claim with a note and a release, or a lost claim and two reads. */
  async function work(client: Agent, name: string) {
    const turn = turns++;
    const id = SLUGS[(turn * 7) % SLUGS.length] as string;
    const { token } = await client.claim(id, { as: name }).catch((error) => {
      expect(error).toMatchObject({ code: "claim_conflict" });
      return { token: null };
    });
    if (!token) {
      conflicts++;
      return void (await Promise.all([client.show(id), client.show(id)]));
    }
    expect(held.has(id), `${id} was claimed twice`).toBe(false);
    held.add(id);
    await client.update("note", id, { text: `${name} in turn ${turn}.`, token });
    notes.push(`${name} in turn ${turn}.`);
    held.delete(id);
    await client.update("release", id, { token });
  }

  async function round(client: Agent, index: number, number: number) {
    await work(client, `client-${index}`);
    for (const offset of [0, 10, 20]) await client.list({ limit: 10, offset });
    for (const id of SLUGS.slice(number, number + 3)) await client.show(id);
    const { blocker, created } = await client.report({ title: `Quota ${index} is spent`, project: "shop" });
    if (created) reports.push(blocker.id);
  }

  /** Runs some rounds on every client, and returns the server's memory after them. */
  async function phase(rounds: number) {
    let isOver = false;
    const writers = [1, 2].map(async (index) => {
      while (!isOver) await work(cli, `cli-${index}`);
    });
    const calls = clients.map(async (client, index) => {
      for (let number = 0; number < rounds; number++) await round(client, index, number);
    });
    await Promise.all([...writers, Promise.all(calls).finally(() => (isOver = true))]);
    child.kill("SIGUSR2");
    return Number(await once(child.stderr, "data")) / MEGABYTE;
  }

  const warm = await phase(1500 / CLIENTS / CALLS_PER_ROUND);
  const end = await phase(3500 / CLIENTS / CALLS_PER_ROUND);
  const fromCli = notes.filter((text) => text.startsWith("cli-")).length;
  await annotate(
    `${warm.toFixed(1)} MB, then ${end.toFixed(1)}; ${notes.length} notes, ${fromCli} by the CLI; ${conflicts} conflicts`,
  );

  const { blockers, problems } = await world.json("list");
  const attempts: { outcome: string; notes: string }[] = blockers.flatMap((one: { attempts: [] }) => one.attempts);
  const stored = attempts.filter(({ outcome }) => outcome === "partial").map((attempt) => attempt.notes);
  expect(stored.sort()).toEqual(notes.sort());
  expect([blockers.length, new Set(reports).size, problems]).toEqual([SLUGS.length + CLIENTS, CLIENTS, []]);
  expect(blockers.every(({ status }: { status: string }) => status === "idle")).toBe(true);
  expect(Math.min(conflicts, fromCli)).toBeGreaterThan(0);
  expect(end - warm).toBeLessThan(4);
}, 300_000);
