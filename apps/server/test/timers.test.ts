import { readFileSync } from "node:fs";
import { tempFolder, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { runServer } from "../src/index.ts";
import { overHttp, overStdio, SOON, shop, startServer } from "./support.ts";

/** Beads items that have been in progress, untouched, for years. */
function abandoned(count: number) {
  const items = Array.from({ length: count }, (_, index) => ({
    id: `shop-${index}`,
    title: `Migrate table ${index}`,
    status: "in_progress",
    assignee: `agent-${index}`,
    updated_at: "2020-01-01T00:00:00Z",
  }));
  return { "shop/.beads/issues.jsonl": items.map((item) => `${JSON.stringify(item)}\n`).join("") };
}

test("the patrol tool pages the findings of a fresh cycle, on stdio and over HTTP", async () => {
  const world = await shop(abandoned(30));
  await world.json("projects", "add", world.folder("blog"));
  const { url, agent_token } = await startServer(world);
  for (const { call } of [await overStdio(world), await overHttp(url, agent_token)]) {
    const page = await call("patrol");
    expect(page).toMatchObject({ total: 30, more: "Showing 20 of 30. Call again with offset 20." });
    expect(page.findings[0]).toMatchObject({ class: "supervision-dark", projects: ["shop"] });
    expect((await call("patrol", { project: "shop", offset: 20 })).findings).toHaveLength(10);
    expect((await call("patrol", { project: "blog" })).total).toBe(0);
  }
});

test("the timer patrols, and the patrol is overdue soon after the server stops", async () => {
  const world = await shop(abandoned(1));
  const { owner, stop } = await startServer(world, "--patrol-every", "1s");
  await expect.poll(async () => (await owner("/inbox")).stalls.length, SOON).toBe(1);
  writeTree(world.root, abandoned(2));
  await expect.poll(async () => (await owner("/inbox")).stalls.length, SOON).toBe(2);
  expect((await stop()).stderr).toBe("");
  const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
  expect((await world.at(inAnHour).json("inbox")).patrol.overdue).toBe(true);
});

test("a patrol that hangs holds up no request, and a scan that keeps failing is told of once", async () => {
  const folder = tempFolder({
    runs: "",
    "blocker.cjs": `
      require("node:fs").appendFileSync(__dirname + "/runs", process.argv[2] + " ");
      if (process.argv[2] === "patrol") setTimeout(() => {}, 60_000);
      else console.log(JSON.stringify({ error: { code: "failed", message: "The disk is full.", hint: null } }));`,
  });
  const warnings: string[] = [];
  const { url, token, close } = await runServer({
    bin: `${folder}/blocker.cjs`,
    home: `${folder}/home`,
    env: {},
    port: 0,
    scanEvery: "1s",
    onWarning: (message) => warnings.push(message),
  });
  await expect.poll(() => readFileSync(`${folder}/runs`, "utf8"), SOON).toMatch(/^(?=.*patrol)(.*scan){3}/);
  const response = await fetch(`${url}/api/inbox`, { headers: { authorization: `Bearer ${token}` } });
  await close();
  expect(response.status).toBe(200);
  expect(warnings).toEqual(["The scan failed, and will be tried again. The disk is full."]);
});
