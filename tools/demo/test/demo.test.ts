import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RankedBlocker } from "@blocker/schema";
import { readTree, tempFolder } from "@blocker/testing";
import { expect, it } from "vitest";
import { copyPortfolio } from "../src/portfolio.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

function node(args: string[], env: Record<string, string>) {
  return execFileSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" });
}

it.each(["2026-03-01T00:00:00Z", "2031-07-15T23:59:59Z"])("tells its whole story on %s", (now) => {
  const env = { HOME: tempFolder(), BLOCKER_NOW: now };
  const blocker = (...args: string[]) => JSON.parse(node(["apps/cli/bin/blocker.cjs", ...args, "--json"], env));
  expect(blocker("scan", ...copyPortfolio(tempFolder(), new Date(now))).problems).toEqual([]);
  const open: RankedBlocker[] = blocker("list").blockers;
  expect(open).toHaveLength(11);

  const [sso, ...rest]: RankedBlocker[] = blocker("inbox").needs_you;
  expect(sso).toMatchObject({ project: "auth-service", title: expect.stringContaining("SSO"), leverage: 3 });
  const waiting = open.filter(({ waiting_on }) => waiting_on.includes(sso?.id ?? ""));
  expect(waiting.map(({ project }) => project).sort()).toEqual(["billing-api", "courier-app", "storefront"]);

  expect(rest.filter(({ recommended_choice }) => recommended_choice)).toMatchObject([
    { project: "route-planner", category: expect.stringContaining("decision") },
  ]);
  expect(open.filter(({ recurrence_confidence }) => (recurrence_confidence ?? 0) >= 0.5)).toMatchObject([
    { project: "billing-api", possible_recurrence_of: expect.stringMatching(/stripe-test-key-expired$/) },
  ]);
  expect(new Set(open.map(({ source_key }) => source_key?.split(":")[0]))).toEqual(
    new Set(["note", "work-order", "beads", "backlog-md"]),
  );
  expect(open.filter(({ title }) => title.includes("may get slow"))).toEqual([]);
});

it("runs in a temporary folder, and leaves the person's home and the fixtures alone", () => {
  const [home, temporary] = [tempFolder(), tempFolder()];
  const fixtures = readTree(join(ROOT, "fixtures/portfolio"));
  const env = { HOME: home, BLOCKER_HOME: home, BLOCKER_NOW: "not a time", TMPDIR: temporary };
  const output = node(["--import=tsx", "--conditions=@blocker/source", "tools/demo/src/main.ts"], env);

  expect(output).toContain("SSO cannot ship");
  expect(output).toContain(`export BLOCKER_HOME=${temporary}`);
  expect(existsSync(new URL(output.match(/file:\S+/)?.[0] ?? ""))).toBe(true);
  expect(readdirSync(home)).toEqual([]);
  expect(readTree(join(ROOT, "fixtures/portfolio"))).toEqual(fixtures);
});
