import { once } from "node:events";
import { blockerFile, commitAll, git, readTree, runCli, World } from "@blocker/testing";
import { expect, test } from "vitest";
import { type Json, overHttp, overStdio, shop, startServer } from "./support.ts";

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
const blueprintOf = (project: string) => ({
  [`${project}/VISION.md`]: "# Vision\n\n## Goals\n\n- Sell books online\n\n## Non-Goals\n\n- Blockchain\n",
  [`${project}/blueprint/architecture.md`]: "## Stack\n\n- Node.js\n",
  [`${project}/blueprint/constraints.md`]: "- HC-001: Every order is logged\n",
  [`${project}/blueprint/changelog.md`]: "# Changelog\n",
});

test.each([2025, 2026] as const)("the tools are few and short, and none is the owner's (%i)", async (era) => {
  const { tools } = await (await overStdio(await shop(), era)).client.listTools();
  expect(tools.map(({ name }: Json) => name).join(" ")).toBe("report list show similar claim update wait align patrol");
  expect(bytesOf(tools)).toBeLessThanOrEqual(8000);
  const parameters = tools.flatMap(({ inputSchema }: Json) => Object.keys(inputSchema.properties));
  expect(parameters).not.toContain("force");
});

test("2,000 blockers with long logs come as pages of summaries, and a body comes alone", async () => {
  const log = Array.from({ length: 100 }, (_, line) => `- 2027-01-01T00:00:00Z — Attempt ${line} ${"x ".repeat(20)}`);
  const fields = {
    user_action_required: "Ask the vendor. ".repeat(100),
    body: `\n## Resolution log\n\n${log.join("\n")}\n`,
  };
  const files = Array.from({ length: 2000 }, (_, index) => blockerFile("shop", `vendor-${index}`, fields));
  const { call } = await overStdio(await shop(Object.assign({}, ...files)));

  const page = await call("list");
  expect(page).toMatchObject({ total: 2000, more: "Showing 20 of 2000. Call again with offset 20." });
  expect(bytesOf(page)).toBeLessThan(9000);
  const last = await call("list", { query: "vendor", offset: 1950, limit: 100 });
  expect([last.blockers.length, last.total, last.more]).toEqual([50, 2000, null]);
  await expect(call("list", { limit: 2000 })).rejects.toMatchObject({ code: "usage" });

  const shown = await call("show", { id: "vendor-1999" });
  expect(shown.log.at(-1)).toContain("Attempt 99");
  expect(shown.more).toContain("20 of 100");
  expect(bytesOf(shown)).toBeLessThan(6000);
  expect((await call("show", { id: "vendor-1999", log_lines: 100 })).log).toHaveLength(100);
});

test("bad input gets a code and a hint, and a null counts as left out", async () => {
  const { call } = await overStdio(await shop(blockerFile("shop", "fix-dns")));
  for (const [name, input, fault] of [
    ["report", { priority: "high" }, /title: Missing.*priority/],
    ["update", { id: "fix-dns", action: "answer" }, /action/],
    ["update", { id: "fix-dns", action: "resolve" }, /proof: Missing/],
    ["update", { id: "fix-dns", note: "Tried" }, /action: Missing; give one of note, renew/],
    ["update", { id: "fix-dns", action: "escalate" }, /reason: Missing. detail: Missing/],
    ["claim", { id: "fix-dns", force: true }, /force/],
    ["similar", {}, /text or id/],
    ["wait", { id: "fix-dns", timeout: "soon" }, /not a duration/],
  ] as const) {
    const error = { code: "usage", message: expect.stringMatching(fault), hint: expect.any(String) };
    await expect(call(name, input)).rejects.toEqual(error);
  }
  expect((await call("similar", { text: "fix dns", id: null })).matches).toMatchObject([{ title: "fix dns" }]);
});

test("hints name tools, never a command or an option", async () => {
  const files = { ...blockerFile("shop", "fix-dns"), ...blockerFile("shop", "done", { status: "resolved" }) };
  const { call } = await overStdio(await shop({ ...files, ...blueprintOf("shop") }));
  await call("claim", { id: "fix-dns" });
  for (const [name, input, code, hint] of [
    ["show", { id: "nothing" }, "not_found", /^Call list/],
    ["claim", { id: "fix-dns" }, "claim_conflict", /^Call claim/],
    ["claim", { id: "done" }, "wrong_status", /call report/],
    ["update", { id: "fix-dns", action: "release" }, "token_required", /that claim returned/],
    ["update", { id: "done", action: "release", token: "old" }, "wrong_token", /^Call show/],
    ["align", { work_order: "WO-9" }, "not_found", /as the text/],
  ] as const) {
    await expect(call(name, input)).rejects.toMatchObject({ code, hint: expect.stringMatching(hint) });
  }
});

test("update says which of its arguments it did not keep", async () => {
  const { call } = await overStdio(await shop(blockerFile("shop", "fix-dns")));
  const { token } = await call("claim", { id: "fix-dns" });
  expect(
    await call("update", { id: "fix-dns", token, action: "release", detail: "No access", proof: "" }),
  ).toMatchObject({
    blocker: { status: "idle" },
    warnings: ["detail was not kept: the action release takes text."],
  });
  expect((await call("list", { status: ["idle", "claimed"] })).total).toBe(1);
});

test("every category that the report tool offers is taken", async () => {
  const { client, call } = await overStdio(await shop());
  const { description } = (await client.listTools()).tools[0].inputSchema.properties.category;
  const taken = new Set();
  for (const category of description.split(".")[0].split(/, | or /)) {
    taken.add((await call("report", { title: `Needs ${category}`, category })).blocker.category);
  }
  expect(taken.size).toBe(13);
});

test("on stdio, a report registers the project that the client works in", async () => {
  const world = new World({ "blog/.git/HEAD": "ref: refs/heads/main\n" });
  const { call } = await overStdio(world, 2025, world.folder("blog/src"));
  expect((await call("report", { title: "No theme" })).blocker.project).toBe("blog");
});

test.each(["50ms", 0.05, 0])("a wait of %j that runs out is no error, and says to call again", async (timeout) => {
  const { call } = await overStdio(await shop(blockerFile("shop", "fix-dns")));
  expect(await call("wait", { id: "fix-dns", timeout })).toMatchObject({
    outcome: "waiting",
    message: '"fix dns" is still idle. Call wait again to go on.',
  });
});

test("the process ends with its client, even in a wait, and writes only JSON", async () => {
  const world = await shop(blockerFile("shop", "fix-dns"));
  const { child, done } = world.start("mcp");
  const send = (id: number, method: string, params: object) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } });
  await once(child.stdout, "data");
  child.stdin.write("not JSON\n");
  send(2, "tools/call", { name: "wait", arguments: { id: "fix-dns" } });
  send(3, "tools/call", { name: "claim", arguments: { id: "fix-dns" } });
  await once(child.stdout, "data");
  child.stdin.end();
  const watchdog = setTimeout(() => child.kill("SIGKILL"), 30_000);
  const { code, stdout, stderr } = await done;
  clearTimeout(watchdog);
  expect([code, stderr]).toEqual([0, ""]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id),
  ).toEqual([1, 3]);
  expect((await world.json("release", "fix-dns", "--force")).blocker.status).toBe("idle");
});

test("align judges work and answers questions from the blueprint, and writes nothing", async () => {
  const order = "---\nid: WO-1\ntitle: Put orders on a blockchain\nstatus: ready\n---\n";
  const world = await shop({ ...blueprintOf("shop"), "shop/.dev/ai/workorders/WO-1.md": order });
  const before = readTree(world.path("shop"));
  const { call } = await overStdio(world);
  const evaluation = { result: "MISALIGNED", citations: [{ file: "VISION.md", line: 9 }] };
  expect(await call("align", { text: "Add blockchain payments" })).toMatchObject({ evaluation });
  expect(await call("align", { work_order: "WO-1" })).toMatchObject({ evaluation });
  expect((await call("align", { question: "Should we use a blockchain?" })).answer.citations).toMatchObject([
    { line: 9 },
  ]);
  expect(readTree(world.path("shop"))).toEqual(before);
});

test("over HTTP, align reads only a registered project's blueprint and work", async () => {
  const world = await shop({ ...blueprintOf("shop"), "shop/.env": "PRIVATE", ...blueprintOf("other") });
  const { url, agent_token } = await startServer(world);
  const { call } = await overHttp(url, agent_token);
  expect((await call("align", { project: "shop", text: "Add blockchain" })).evaluation.result).toBe("MISALIGNED");
  await expect(call("align", { project: world.path("other"), text: "Go" })).rejects.toMatchObject({ code: "usage" });
  await expect(call("align", { project: "shop", work_order: ".env" })).rejects.toMatchObject({ code: "not_found" });
});

test("align says what is missing from a blueprint", async () => {
  const { call } = await overStdio(await shop());
  await expect(call("align", { text: "Add an iOS app" })).rejects.toMatchObject({
    code: "invalid_file",
    message: expect.stringContaining("VISION.md"),
    hint: expect.stringContaining("blueprint init"),
  });
});

test("from two worktrees, MCP and the CLI name the same file, and one of them gets it", async () => {
  const world = await shop();
  commitAll(world.path("shop"));
  for (const tree of ["../side", "nested"]) git(world.path("shop"), "worktree", "add", tree);
  const { call } = await overStdio(world, 2025, world.path("side"));
  const cli = async (...args) =>
    JSON.parse((await runCli([...args, "--json"], { ...world.options, cwd: world.path("shop/nested") })).stdout);
  const { blocker } = await call("report", { title: "No theme" });
  expect(blocker.path).toContain(world.path("shop/.dev"));
  expect(await cli("report", "No theme")).toMatchObject({ created: false, blocker: { path: blocker.path } });
  const claims = await Promise.all([call("claim", { id: "no-theme" }).catch(Object), cli("claim", "no-theme")]);
  expect(claims.filter(({ token }) => token)).toHaveLength(1);
});
