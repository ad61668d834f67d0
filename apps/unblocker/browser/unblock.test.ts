import { delimiter, join } from "node:path";
import { shellWord } from "@blocker/schema";
import { readTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { featureService, Portfolio } from "../test/helpers.ts";

test("a scripted agent clears a blocker through Playwright's MCP server", async () => {
  const { url, host, state } = await featureService();
  const vault = ".agents/pa/credentials/admin.env";
  const blocker = {
    where_to_act: `${url}/settings`,
    check: `http:${url}/status`,
    body: "\nCredential read authorized: admin.env\n",
  };
  const world = new Portfolio({ "webhooks-are-off": blocker }, { [vault]: "ADMIN_WORD=marmalade\n" });
  world.grant(["service-changes", "browser", "credential-read"], [host]);
  Object.assign(world.options.env, {
    PATH: join(import.meta.dirname, "../node_modules/.bin") + delimiter + process.env.PATH,
    // Containers often lack the namespaces that Chromium's sandbox needs.
    PLAYWRIGHT_MCP_SANDBOX: "false",
    ...(process.env.CHROMIUM_PATH && { CHROMIUM_PATH: process.env.CHROMIUM_PATH }),
  });

  const agent = [process.execPath, join(import.meta.dirname, "scripted-agent.mjs")].map(shellWord).join(" ");
  const { cycles } = await world.json("unblock", "--agent", agent);

  expect(cycles).toMatchObject([{ reason: null, outcome: "resolved", playbook: "webhooks-are-off.md" }]);
  expect(cycles[0].proof).toMatch(/The page says: Webhooks are on.*answered 200/);
  expect(state.posted).toBe("word=marmalade");
  const files = readTree(world.root);
  expect(Object.keys(files).filter((name) => files[name].includes("marmalade"))).toEqual([vault]);
  expect(Object.keys(files).filter((name) => /^shop\/(?!\.dev)/.test(name))).toEqual(["shop/README.md"]);
});
