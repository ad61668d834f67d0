import { readFileSync } from "node:fs";
import { openCatalog } from "@blocker/catalog";
import { takeScanLock } from "@blocker/store";
import { blockerFile, idOf, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { overHttp, SOON, shop, startServer } from "./support.ts";

const note = (...entries: string[]) => ({
  "shop/BLOCKERS.md": `# Blockers\n\n${entries.map((entry) => `- ${entry}\n`).join("")}`,
});

test("each read gives the same JSON as its command", async () => {
  const world = await shop({
    ...blockerFile("shop", "fix-dns", { tags: ["dns", "ops"] }),
    ...blockerFile("shop", "dns-budget", { category: "Approval needed", depends_on_blockers: [idOf("fix-dns")] }),
    ...blockerFile("shop", "old-dns", { status: "resolved", tags: ["dns"] }),
  });
  await world.at("2027-01-05T09:30:00Z").json("scan");
  const { agent } = await startServer(world);
  for (const [path, command] of Object.entries({
    "/inbox": "inbox",
    "/blockers": "list",
    "/blockers?all&limit=1&offset=1": "list --all --limit 1 --offset 1",
    "/blockers?status=idle&status=resolved&tag=dns&project=shop":
      "list --status idle,resolved --tag dns --project shop",
    "/blockers?q=dns&category=approval&workstream=default": "search dns --category approval --workstream default",
    "/blockers/budget": "show budget",
    "/blockers/fix-dns/similar": "similar fix-dns",
    "/similar?text=dns": "similar --text dns",
    "/blockers/fix-dns/explain": "explain fix-dns",
    "/blockers/old-dns/wait": "wait old-dns",
    "/next": "next",
    "/graph?format=dot": "graph --format dot",
    "/projects": "projects list",
  })) {
    const { more, ...printed } = await world.json(...command.split(" "));
    expect(await agent(path), path).toEqual({ ...printed, more: more && "Showing 1 of 3. Call again with offset 2." });
  }
  const written = readFileSync(world.path(".agents/agents/blocker-engineer/SUPERVISOR-STATUS.json"), "utf8");
  expect(await agent("/status")).toEqual(JSON.parse(written));
});

test("a failure has its code, its hint and a fitting status", async () => {
  const { owner, url, token } = await startServer(await shop(blockerFile("shop", "fix-dns")));
  for (const [path, body, status, code] of [
    ["/blockers?limit=many", undefined, 400, "usage"],
    ["/blockers?projet=shop", undefined, 400, "usage"],
    ["/status?project=shop", undefined, 400, "usage"],
    ["/blockers/fix-dns?all", undefined, 400, "usage"],
    ["/claim?project=blog", {}, 400, "usage"],
    ["/scan?project=shop", {}, 400, "usage"],
    ["/blockers/fix-dns/note", [], 400, "usage"],
    ["/blockers/..%2Fx", undefined, 404, "not_found"],
    ["/blockers/fix-dns/delete", {}, 404, "not_found"],
    ["/blockers/fix-dns/wait?timeout=0", undefined, 408, "timeout"],
    ["/blockers/fix-dns/reopen", {}, 409, "wrong_status"],
  ] as const) {
    await expect(owner(path, body), path).rejects.toMatchObject({ status, code, hint: expect.any(String) });
  }
  const post = (body?: string) =>
    fetch(`${url}/api/claim`, { method: "POST", body, headers: { authorization: `Bearer ${token}` } });
  expect([(await post("{oops")).status, (await post()).status, (await post("\ufeff{}\r\n")).status]).toEqual([
    400, 200, 200,
  ]);
});

test("a change by another process is sent as an event, and open streams and waits do not hold up a stop", async () => {
  const world = await shop(blockerFile("shop", "fix-dns"));
  const { url, token, owner, stop } = await startServer(world);
  const waits = Promise.allSettled([owner("/blockers/fix-dns/wait?timeout=1h")]);
  void (await overHttp(url, token)).call("wait", { id: "fix-dns" }).catch(() => {});
  const response = await fetch(`${url}/api/events`, { headers: { authorization: `Bearer ${token}` } });
  const events = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  expect((await events?.read())?.value).toContain("event: ready\n");
  await world.json("claim", "fix-dns");
  expect((await events?.read())?.value).toContain("event: change\n");
  expect(await stop()).toMatchObject({ code: 0, stderr: "" });
  expect(await waits).toMatchObject([{ status: "rejected" }]);
});

test("the timer scans, and a scan that is running elsewhere is no failure", async () => {
  const world = await shop(note("Waiting on the Stripe key"));
  const lock = takeScanLock(openCatalog({ home: world.home, watch: false }).context.store.paths);
  const { owner, stop } = await startServer(world, "--scan-every", "1s");
  await expect(owner("/scan", {})).rejects.toMatchObject({ status: 409, code: "scan_running" });
  lock.release();
  await expect.poll(async () => (await owner("/blockers")).total, SOON).toBe(1);
  writeTree(world.root, note("Waiting on the Stripe key", "Legal must approve the terms"));
  await expect.poll(async () => (await owner("/blockers")).total, SOON).toBe(2);
  expect((await stop()).stderr).toBe("");
});

test("scans that are asked for together all succeed", async () => {
  const { owner } = await startServer(await shop(note("Waiting on the Stripe key")));
  const scans = await Promise.all([1, 2, 3, 4].map(() => owner("/scan", {})));
  expect(scans.map(({ totals }) => totals.idle)).toEqual([1, 1, 1, 1]);
});

test("a port in use and bad options are named", async () => {
  const world = await shop();
  const { port } = new URL((await startServer(world)).url);
  expect(await world.failure("serve", "--port", port)).toMatchObject({ exit: 1, message: `Port ${port} is in use.` });
  for (const option of [
    "--port=70000",
    "--scan-every=5",
    "--scan-every=1ms",
    "--patrol-every=1000d",
    "--allow-host=a b",
  ]) {
    expect(await world.failure("serve", "--port", "0", option), option).toMatchObject({ exit: 2, code: "usage" });
  }
});

test("by default it listens on loopback, and prints the port that it got", async () => {
  const { url, owner } = await startServer(await shop());
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+$/);
  expect((await owner("/blockers")).total).toBe(0);
});

test("it starts by bringing the views up to date with hand edits", async () => {
  const world = await shop(blockerFile("shop", "fix-dns"));
  await world.json("scan");
  writeTree(world.root, blockerFile("shop", "renew-domain"));
  await startServer(world);
  const index = () => readFileSync(world.path("shop", ".dev/ai/blockers/INDEX.md"), "utf8");
  await expect.poll(index, SOON).toContain(idOf("renew-domain"));
});
