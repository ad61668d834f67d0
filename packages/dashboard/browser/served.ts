import { blockerFile } from "@blocker/testing";
import { shop, startServer } from "../../../apps/server/test/support.ts";
import { openPage } from "./open.ts";

export const DECISION = { category: "User decision needed" };

/** Opens the page of the built server, over a project with these blockers by slug. */
export async function openServed(blockers: Record<string, Record<string, unknown>> = {}) {
  const files = Object.entries(blockers).map(([slug, fields]) => blockerFile("shop", slug, fields));
  const world = await shop(Object.assign({}, ...files));
  await world.json("scan");
  const server = await startServer(world);
  return { world, server, ...(await openPage(server.page_url)) };
}
