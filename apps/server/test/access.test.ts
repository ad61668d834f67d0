import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { blockerFile, readTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { greeting } from "../src/foreground.ts";
import { overHttp, shop, startServer } from "./support.ts";

/** `fetch` does not let a caller set Host. */
async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume().statusCode;
}

test("the page needs no token and holds no data, and everything else needs one", async () => {
  const { url, token, page_url } = await startServer(await shop(blockerFile("shop", "rotate-the-keys")));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect(page_url).toBe(`${url}/#token=${token}`);
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; (?!.*unsafe).*frame-ancestors 'none'/,
  );
  expect(await page.text()).not.toMatch(new RegExp(`rotate.the.keys|${token}`));

  for (const path of ["/api/inbox", "/api/events", "/api/nothing", "/mcp", `/api/inbox?token=${token}`]) {
    for (const authorization of ["", "Bearer ", `Bearer ${token.slice(0, -1)}`, `Basic ${token}`]) {
      const response = await fetch(url + path, { headers: { authorization } });
      expect([response.status, await response.json()]).toMatchObject([401, { error: { code: "unauthorized" } }]);
    }
  }
});

test("a foreign Host or Origin is refused, even with the token", async () => {
  const { url, token } = await startServer(await shop(), "--allow-host", "Box.example");
  const { port } = new URL(url);
  const status = (headers: object, path = "/api/inbox") =>
    statusOf(url + path, { authorization: `Bearer ${token}`, ...headers });
  for (const path of ["/", "/api/inbox", "/mcp"]) {
    for (const host of [`other.example:${port}`, "localhost.other.example"])
      expect(await status({ host }, path)).toBe(403);
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"])
      expect(await status({ origin }, path)).toBe(403);
  }
  for (const own of [
    { origin: url },
    { host: `localhost:${port}` },
    { host: "box.example" },
    { origin: "https://box.example" },
  ])
    expect(await status(own)).toBe(200);
});

test("a large body is refused, whether or not it says its length", async () => {
  const { url, token } = await startServer(await shop());
  const text = JSON.stringify({ title: "x".repeat(1_100_000) });
  for (const path of ["/api/blockers", "/mcp"]) {
    for (const body of [text, new Blob([text]).stream()]) {
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(url + path, { method: "POST", headers, body, duplex: "half" });
      expect([response.status, await response.json()]).toMatchObject([413, { error: { code: "limit_exceeded" } }]);
    }
  }
});

test("the agents' token does none of the owner's actions, and the owner's does them all", async () => {
  const world = await shop({
    ...blockerFile("shop", "budget", { category: "Approval needed" }),
    ...blockerFile("shop", "refused", { status: "resolved", declined: true, owner_answer: "No" }),
    ...blockerFile("shop", "held"),
    ...blockerFile("shop", "twin"),
  });
  const { owner, agent, url, token } = await startServer(world);
  await agent("/blockers/held/claim", {});
  await agent("/blockers/twin/link", { upstream: "held" });
  const actions = [
    ["/blockers/budget/categorize", { category: "payment" }],
    ["/blockers/budget/answer", { text: "Yes" }],
    ["/blockers/refused/reopen", {}],
    ["/blockers/held/claim", { force: true }],
    ["/blockers/held/release", { force: true }],
    ["/blockers/held/note", { text: "Approved", as: " Owner" }],
    ["/blockers/twin/unlink", { upstream: "held" }],
    ["/blockers/twin/merge", { into: "held" }],
    ["/blockers/held/dismiss", { reason: "Only a risk" }],
    ["/scan", {}],
  ] as const;
  const before = readTree(world.path("shop"));
  for (const [path, body] of actions)
    await expect(agent(path, body)).rejects.toMatchObject({ status: 403, code: "owner_only" });
  const { call } = await overHttp(url, token);
  await expect(call("report", { title: "Go", project: "shop", as: "owner" })).rejects.toMatchObject({
    code: "owner_only",
  });
  expect(readTree(world.path("shop"))).toEqual(before);

  for (const [path, body] of actions) await owner(path, body);
  expect((await agent("/blockers/refused")).log.at(-1)).toContain("owner reopened it");
});

test("a remote report names a registered project, and takes nothing from the server's surroundings", async () => {
  const world = await shop({ "other/.git/HEAD": "ref: refs/heads/main\n" });
  world.options.cwd = world.path("other");
  world.options.env = { BLOCKER_AGENT: "server", BLOCKER_HANDOFF_TARGET_PROJECT: "other" };
  const { agent, url, agent_token } = await startServer(world);
  const { call } = await overHttp(url, agent_token);
  for (const project of [undefined, "", ".", "other", "../other", world.path("other"), world.path("shop/../other")]) {
    const error = { code: "usage", hint: expect.stringContaining("shop") };
    await expect(agent("/blockers", { title: "Go", project })).rejects.toMatchObject(error);
    await expect(call("report", { title: "Go", project })).rejects.toMatchObject(error);
  }
  expect(Object.keys(readTree(world.path("other")))).toEqual([".git/HEAD"]);
  expect((await agent("/projects")).projects).toHaveLength(1);

  await agent("/blockers", { title: "Go", project: "shop" });
  expect(await agent("/blockers/go")).toMatchObject({
    blocker: { origin_cwd: world.path("shop"), handoff_target_project: "shop" },
    log: [expect.stringContaining("someone reported it")],
  });
});

test("the tokens outlive a restart in one private file, and are written nowhere else", async () => {
  const world = await shop(blockerFile("shop", "fix-dns"));
  const first = await startServer(world);
  await first.owner("/blockers/fix-dns/note", { text: `See ${first.page_url} or use ${first.token}` });
  await expect(first.owner("/blockers/fix-dns/answer", { text: first.token })).rejects.toMatchObject({
    code: "secret",
  });
  expect(await first.stop()).toMatchObject({ code: 0, stderr: "" });
  const holders = Object.entries(readTree(world.root)).filter(([, text]) => text.includes(first.token));
  expect(holders.map(([path]) => world.path(path))).toEqual([first.tokens_path]);
  expect(statSync(first.tokens_path).mode & 0o777).toBe(0o600);
  const text = readFileSync(first.tokens_path, "utf8");
  writeFileSync(first.tokens_path, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect(await startServer(world)).toMatchObject({ token: first.token, agent_token: first.agent_token });

  writeFileSync(first.tokens_path, `{"owner": ${first.token}`);
  const error = await world.failure("serve", "--port", "0");
  expect(error).toMatchObject({ code: "invalid_file", message: expect.stringContaining(first.tokens_path) });
  expect(JSON.stringify(error)).not.toContain("blk_");
});

test("the owner's token is shown to a terminal, but not to a log or to an agent's run", async () => {
  const world = await shop();
  const server = await startServer(world);
  expect(greeting(server, true)).toContain(server.page_url);

  const { child, done } = world.start("serve", "--port", "0", "--scan-every", "0", "--patrol-every", "0");
  await once(createInterface(child.stdout), "line");
  child.kill();
  const { stdout } = await done;
  expect(stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+.*tokens\.json/s);
  expect(stdout).not.toContain("blk_");

  world.options.env = { BLOCKER_AGENT_RUN: "1" };
  expect((await world.failure("serve", "--port", "0")).code).toBe("owner_only");
});
