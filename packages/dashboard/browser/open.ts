import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions, tempFolder, writeTree } from "@blocker/testing";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { DASHBOARD_DATA_FILE, dashboardHtml } from "../src/index.ts";

/** An hour after the scan of the sample portfolios. */
const NOW = "2027-01-03T01:00:00Z";
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch(chromiumOptions());
});
afterAll(() => browser?.close());

/** Opens a page, and records what it asks for and complains of. */
export async function openPage(url: string, { now, ...options }: BrowserContextOptions & { now?: string } = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  if (now) await page.clock.setFixedTime(now);

  await page.goto(url);
  await page.locator("main > *").first().waitFor();
  const section = (name: string) => page.getByRole("region", { name });
  const card = (title: string) => page.locator(".card", { has: page.getByRole("heading", { name: title }) });
  return { page, section, card, requests, errors };
}

/** Opens the page from disk, beside `data` if there is any. */
export async function openDashboard(data: string | null, options: BrowserContextOptions = {}) {
  const folder = tempFolder({ "dashboard.html": dashboardHtml() });
  const writeData = (text: string) => writeTree(folder, { [DASHBOARD_DATA_FILE]: text });
  if (data !== null) writeData(data);
  return {
    writeData,
    ...(await openPage(pathToFileURL(join(folder, "dashboard.html")).href, { ...options, now: NOW })),
  };
}
