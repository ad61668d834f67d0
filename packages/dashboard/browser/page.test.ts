import { buildStatus, type Portfolio } from "@blocker/render";
import type { Blocker } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { portfolioOf, viewOf } from "../../render/test/portfolio.ts";
import { dashboardData } from "../src/index.ts";
import { openDashboard } from "./open.ts";

const dataOf = (blockers: Blocker[], fields?: Partial<Portfolio>) =>
  dashboardData(buildStatus(portfolioOf(blockers, fields)));

const region = sampleBlocker({
  id: "BLK-2027-01-01-00-00-00Z-pick-a-region",
  title: "Pick a region",
  category: "User decision needed",
  user_action_required: "Choose EU or US",
  recommended_choice: "EU, near the customers",
  where_to_act: "The console (https://example.com/regions).",
});
const blockers = [
  region,
  sampleBlocker({ id: "db", project: "web", title: "No database", depends_on_blockers: [region.id] }),
  sampleBlocker({ id: "dns", title: "No DNS", status: "claimed", claimed_by: "ops" }),
  sampleBlocker({ id: "disk", title: "Disk full", possible_recurrence_of: "old", recurrence_confidence: 0.7 }),
  sampleBlocker({ id: "old", title: "Disk was full", status: "resolved" }),
];
const data = dataOf(blockers, { problems: [{ path: "/code/web/BLOCKERS.md", message: "Too large." }] });

it("opens from disk with what needs the owner first, and loads nothing else", async () => {
  const { page, section, requests, errors } = await openDashboard(data);
  expect(await page.locator("h1").innerText()).toBe("1 blocker needs you");
  expect(await page.locator("h2").allInnerTexts()).toEqual([
    "Needs you 1",
    "Agents can take 2",
    "Held by agents 1",
    "Projects 2",
    "Possible recurrences 1",
    "Problems 1",
  ]);
  const card = await section("Needs you").innerText();
  for (const text of [
    "Choose EU or US",
    "EU, near the customers",
    "No database in web",
    "blocker show pick-a-region",
  ]) {
    expect(card).toContain(text);
  }
  expect(await section("Needs you").getByRole("link").getAttribute("href")).toBe("https://example.com/regions");
  expect(requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
  expect(errors).toEqual([]);
});

it("is worked by keyboard alone", async () => {
  const { page } = await openDashboard(data, { permissions: ["clipboard-read", "clipboard-write"] });
  await expect.poll(() => page.title()).toBe("(1) Blocker");
  await page.keyboard.press("/");
  await page.keyboard.type("WEB data");
  expect(await page.locator("h3").allInnerTexts()).toEqual(["No database"]);

  for (const key of ["Tab", "Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("blocker show db");

  await page.keyboard.press("Escape");
  expect(await page.locator("h3").count()).toBe(5);
});

it("filters by a project at a click, and keeps the others in reach", async () => {
  const { page, section } = await openDashboard(data);
  await section("Projects").getByRole("button", { name: "web" }).click();
  expect(await page.locator("h3").allInnerTexts()).toEqual(["No database"]);
  await section("Projects").getByRole("button", { name: "app" }).click();
  expect(await section("Agents can take").locator("h3").allInnerTexts()).toEqual(["Disk full"]);
});

it("follows its data, keeping the filter and the open rows", async () => {
  const { page, writeData } = await openDashboard(data);
  await page.getByRole("searchbox").fill("disk");
  await page.locator("summary").click();
  writeData(dataOf(blockers.slice(1)));
  await page.getByRole("heading", { name: "Nothing needs you" }).waitFor();
  expect(await page.getByRole("searchbox").inputValue()).toBe("disk");
  expect(await page.locator("details[open] h3").allInnerTexts()).toEqual(["Disk full"]);
});

it("says when its data is missing, broken or of another version, and recovers", async () => {
  const { page, writeData } = await openDashboard(null);
  expect(await page.getByRole("alert").innerText()).toContain("blocker scan");
  writeData(data);
  await page.getByRole("alert").waitFor({ state: "detached" });
  writeData(data.slice(0, 100));
  await page.getByText("may be out of date").waitFor();
  expect(await page.locator("h1").innerText()).toBe("1 blocker needs you");
  writeData(data.replace('"schema_version":1', '"schema_version":2'));
  await page.getByText("another version").waitFor();
});

it("shows markup as text, and links only to web addresses", async () => {
  const title = '</script><img src=x onerror="document.title=1">';
  const marked = {
    ...region,
    title,
    project: title,
    user_action_required: "javascript:void(0)",
    where_to_act: "file:///tmp/a",
  };
  const { page, errors } = await openDashboard(dataOf([marked]));
  expect(await page.locator("h3").innerText()).toBe(title);
  expect(await page.locator("main img, main a").count()).toBe(0);
  expect(errors).toEqual([]);
});

it("refuses a script that is not its own", async () => {
  const { page } = await openDashboard(data);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow("Content Security Policy");
});

it("says what to do with no projects, and what it could not read or hold", async () => {
  const empty = await openDashboard(dataOf([]));
  expect(await empty.page.locator("main").innerText()).toContain("blocker scan ~/code/*");

  const many = Array.from({ length: 25 }, (_, n) => sampleBlocker({ id: `b${n}` }));
  const { page, section } = await openDashboard(dataOf(many, { projects: [{ ...viewOf("web"), reachable: false }] }));
  expect(await page.locator("main").innerText()).toContain("Totals are partial");
  expect(await section("Projects").innerText()).toContain("could not be reached");
  expect(await section("Agents can take").innerText()).toContain("blocker list has the other 5");
});

it("fits a phone, even with words that cannot break", async () => {
  const long = "x".repeat(300);
  const wide = { ...region, id: long, title: long, project: long, where_to_act: `https://example.com/${long}` };
  const { page } = await openDashboard(dataOf([wide]), { viewport: { width: 320, height: 640 } });
  const edges = await page
    .locator("body *")
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(320);
});

it("follows the system's light or dark scheme", async () => {
  const { page } = await openDashboard(data, { colorScheme: "light" });
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)?.[0]));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await brightness()).toBeLessThan(50);
});
