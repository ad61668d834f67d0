import { blockerFile, idOf } from "@blocker/testing";
import { expect, test } from "vitest";
import { INTERFACES } from "./interfaces.ts";
import { overHttp, overStdio, shop, startServer } from "./support.ts";

const COMMAND_LINE = /blocker (?:wait|note|link|list)|--[a-z]/;

test.each(["the API", "MCP 2026 on stdio"])("what %s advises names no command or option", async (name) => {
  const world = await shop({ ...blockerFile("shop", "fix-dns"), ...blockerFile("shop", "dns-is-down") });
  await world.json("merge", "dns-is-down", "fix-dns");
  const agent = await INTERFACES[name](world);
  await agent.report({ title: "No theme", project: "shop" });
  await agent.claim("fix-dns");
  const advice = [
    [(await agent.report({ title: "No theme", project: "shop", priority: 1 })).warnings[0], "a note or a link"],
    [(await agent.wait("dns-is-down", "1s")).message, `merged into ${idOf("fix-dns")}`],
    [(await agent.list({ limit: 1 })).more, "offset 1"],
    [(await agent.claim("no-theme", { lease: "1ms" }).catch(Object)).hint, "lease 2h"],
    [(await agent.update("release", "fix-dns").catch(Object)).hint, "token"],
  ];
  for (const [text, gist] of advice) {
    expect(text).toContain(gist);
    expect(text).not.toMatch(COMMAND_LINE);
  }
});

/** Who is on record for a report, a note and a claim. */
async function namesLogged({ call }, title: string, as?: string) {
  const { id } = (await call("report", { title, project: "shop", as })).blocker;
  await call("update", { id, action: "note", text: "Tried", as });
  const { claimed_by } = (await call("claim", { id, as })).blocker;
  const { log, blocker } = await call("show", { id });
  return [/— (.*) reported it/.exec(log[0])?.[1], blocker.attempts[0].agent, claimed_by];
}

const signedBy = (name: string) => [name, name, expect.stringMatching(`^${name}-\\d{4}-.*Z-[\\da-f]{6}$`)];

test.each([2025, 2026] as const)("the log has `as`, else BLOCKER_AGENT, else the client's name (%i)", async (era) => {
  const world = await shop();
  const named = (name: string) => overStdio(world, era, undefined, name);
  expect(await namesLogged(await named("claude-code"), "One")).toEqual(signedBy("claude-code"));
  expect(await namesLogged(await named("Owner"), "Two")).toEqual(signedBy("mcp-client"));

  world.options.env = { BLOCKER_AGENT: "deployer" };
  const client = await named("claude-code");
  expect(await namesLogged(client, "Three")).toEqual(["deployer", "deployer", "deployer"]);
  expect(await namesLogged(client, "Four", "ada")).toEqual(["ada", "ada", "ada"]);

  // Before 2026 a client names itself only on connecting, and the server keeps no sessions.
  const { url, agent_token } = await startServer(world);
  const remote = await overHttp(url, agent_token, era);
  expect(await namesLogged(remote, "Five")).toEqual(signedBy(era === 2025 ? "mcp-client" : "test"));
});
