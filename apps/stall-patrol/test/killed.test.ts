import { blockerFile, startWebhook, World, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";

test.each([
  ["a blocker", { category: "Approval needed" }, "Blocker: 1 blocker needs you"],
  ["a stall", { category: "Payment/billing needed", check: "file:README.md" }, "Blocker stall patrol: 1 stall"],
])("a kill while the notice of %s is on its way repeats it once, and loses nothing", async (_, fields, start) => {
  const world = new World({ "shop/README.md": "", ...blockerFile("shop", "it", fields) });
  await world.json("projects", "add", "shop");
  let isAnswering = false;
  const { webhook, requests } = await startWebhook((response) => isAnswering && response.end());
  writeTree(world.home, { "agents/notices/settings.yaml": `webhook: ${webhook}` });
  const count = () => requests.filter(({ body }) => body.includes(start)).length;

  const { child, done } = world.start("patrol");
  await expect.poll(count, { timeout: 60_000 }).toBe(1);
  child.kill("SIGKILL");
  await done;
  isAnswering = true;
  for (let cycle = 0; cycle < 2; cycle++) await world.json("patrol");
  expect(count()).toBe(2);
});
