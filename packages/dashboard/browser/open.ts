import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder, writeTree } from "@blocker/testing";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { DASHBOARD_DATA_FILE, dashboardHtml } from "../src/index.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
let browser: Browser;

beforeAll(async () => {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH.");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Opens the page from disk, beside `data` if there is any, and records what it asks for and complains of. */
export async function openDashboard(data: string | null, options: BrowserContextOptions = {}) {
  const folder = tempFolder({ "dashboard.html": dashboardHtml() });
  const writeData = (text: string) => writeTree(folder, { [DASHBOARD_DATA_FILE]: text });
  if (data !== null) writeData(data);

  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));

  await page.goto(pathToFileURL(join(folder, "dashboard.html")).href);
  await page.locator("main > *").first().waitFor();
  const section = (name: string) => page.getByRole("region", { name });
  return { page, section, writeData, requests, errors };
}
