import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { homePaths } from "@blocker/store";
import { chromiumOptions } from "@blocker/testing";
import { chromium } from "playwright-core";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";
import { startServer } from "./server.ts";

/** The tab's, for the function that runs there. */
declare const document: { querySelector(selector: string): { offsetHeight: number } | null };

/** The page's address after the `#`, and a selector for what shows once it is usable. The answer is the page's text. */
export type Visit = [route: string, ready: string];

export async function openServedPage(world: World): Promise<Connection<Visit>> {
  const server = await startServer(world);
  return browse(`${server.pageUrl}&`, server.stop).catch(async (error) => {
    await server.stop();
    throw error;
  });
}

export function openPageFromDisk({ home }: World): Promise<Connection<Visit>> {
  return browse(`${pathToFileURL(homePaths(join(home, ".agents")).dashboard)}#`);
}

/** Times each visit in a new tab with nothing cached. CPU time is that tab's. */
async function browse(address: string, stop?: () => Promise<unknown>): Promise<Connection<Visit>> {
  const browser = await chromium.launch(chromiumOptions());
  return {
    async send([route, ready]) {
      const page = await browser.newPage();
      const start = performance.now();
      await page.goto(address + route);
      // Checked at every frame, where a locator would wait ever longer between looks.
      await page.waitForFunction((selector) => document.querySelector(selector)?.offsetHeight, ready);
      const ms = performance.now() - start;

      const answer = await page.locator("main").innerText();
      const tab = await page.context().newCDPSession(page);
      await tab.send("Performance.enable");
      const { metrics } = await tab.send("Performance.getMetrics");
      await page.close();
      return { answer, ms, cpuMs: 1000 * (metrics.find(({ name }) => name === "ProcessTime")?.value ?? NaN) };
    },
    async close() {
      await browser.close();
      await stop?.();
    },
  };
}
