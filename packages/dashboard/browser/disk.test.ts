import { buildStatus, type Portfolio } from "@blocker/render";
import type { Blocker } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { portfolioOf, SCAN, viewOf } from "../../render/test/portfolio.ts";
import { dashboardData } from "../src/index.ts";
import { openDashboard } from "./open.ts";

const dataOf = (blockers: Blocker[], fields?: Partial<Portfolio>) =>
  dashboardData(buildStatus(portfolioOf(blockers, fields)));
const patrol = { ran_at: SCAN.at, due_by: "2027-01-03T02:00:00Z", findings: [], sources: [], problems: [] };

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
  sampleBlocker({ id: "old", title: "Disk was full", status: "resolved", resolution: "Pruned the logs" }),
];
const data = dataOf(blockers, { problems: [{ path: "/code/web/BLOCKERS.md", message: "Too large." }] });

it("opens from disk with what needs the owner first, and loads nothing else", async () => {
  const { page, section, requests, errors } = await openDashboard(data);
  await expect.poll(() => page.locator("h1").innerText()).toBe("1 blocker needs you");
  await expect
    .poll(() => page.locator("h2").allInnerTexts())
    .toEqual([
      "Needs you 1",
      "Agents can take 2",
      "Held by agents 1",
      "Stalls",
      "Problems 1",
      "Projects 2",
      "Possible recurrences 1",
    ]);
  const card = await section("Needs you").innerText();
  for (const text of ["Choose EU or US", "EU, near the customers", "No database", "blocker answer pick-a-region"]) {
    expect(card).toContain(text);
  }
  expect(await section("Needs you").getByRole("link", { name: "https" }).getAttribute("href")).toBe(
    "https://example.com/regions",
  );
  await expect.poll(() => section("Possible recurrences").innerText()).toContain("Earlier fix Pruned the logs");
  await expect.poll(() => page.locator("main").innerText()).toContain("To answer here, run blocker serve");
  expect(await page.locator("textarea").count()).toBe(0);
  expect(requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
  expect(errors).toEqual([]);
});

it("is worked by keyboard alone", async () => {
  const { page } = await openDashboard(data, { permissions: ["clipboard-read", "clipboard-write"] });
  await expect.poll(() => page.title()).toBe("(1) Blocker");
  await page.keyboard.press("/");
  await page.keyboard.type("WEB data");
  await expect.poll(() => page.locator("h3").allInnerTexts()).toEqual(["No database"]);

  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog").waitFor();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByText("Copied").waitFor();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("blocker show db");

  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expect.poll(() => page.locator(":focus").innerText()).toBe("No database");
});

it("lists a project's blockers at a click, and goes back", async () => {
  const { page, section } = await openDashboard(data);
  await section("Projects").getByRole("link", { name: "web" }).click();
  await expect.poll(() => page.locator("h3").allInnerTexts()).toEqual(["No database"]);
  await expect.poll(() => page.locator("main").innerText()).toContain("holds 4 of 5 blockers");
  await page.goBack();
  await section("Needs you").waitFor();
});

it("follows its data, keeping the search", async () => {
  const { page, writeData } = await openDashboard(data);
  await page.getByRole("searchbox").fill("disk");
  writeData(dataOf([...blockers, sampleBlocker({ id: "slow", title: "Disk slow" })]));
  await page.getByText("Disk slow").waitFor();
  await expect.poll(() => page.locator("h3").allInnerTexts()).toEqual(["Disk full", "Disk slow"]);
});

it("draws the links that it knows, from a blocker to what it holds up", async () => {
  const { page } = await openDashboard(data);
  await page.getByRole("link", { name: "graph" }).click();
  const leftOf = async (name: string) => (await page.locator(".canvas").getByRole("link", { name }).boundingBox()).x;
  expect(await leftOf("Pick a region")).toBeLessThan(await leftOf("No database"));
  await expect.poll(() => page.locator(".canvas path").count()).toBe(1);
});

const clean = { projects: [viewOf("web")], patrol };
const stall = {
  key: "k",
  class: "supervision-dark",
  subject: "bd-1",
  title: "Port the importer",
  evidence: "Silent for 3 days",
  repair: "Wake its holder",
  projects: ["web"],
};

it.each([
  ["nothing is amiss", {}, "Nothing needs you", "The patrol found none"],
  ["the scan is old", { scan: { id: "old", at: "2026-12-30T00:00:00Z" } }, "Something may need you", "4 days ago"],
  ["the patrol is late", { patrol: { ...patrol, due_by: SCAN.at } }, "Something may need you", "patrol is overdue"],
  [
    "the patrol met a problem",
    { patrol: { ...patrol, problems: [{ path: "/a.db", message: "Locked." }] } },
    "Something may need you",
    "Locked.",
  ],
  ["a project is gone", { projects: [{ ...viewOf("web"), reachable: false }] }, "Something may need you", "partial"],
  ["a project is unscanned", { projects: [{ ...viewOf("web"), scan: null }] }, "Something may need you", "Not scanned"],
  ["work has stalled", { patrol: { ...patrol, findings: [stall] } }, "work has stalled", "Wake its holder"],
])("gives the all clear only if it is true: %s", async (_, fields, headline, reason) => {
  const { page } = await openDashboard(dataOf([], { ...clean, ...fields }));
  await expect.poll(() => page.locator("h1").innerText()).toContain(headline);
  await expect.poll(() => page.locator("main").innerText()).toContain(reason);
});

it("shows each project's blueprint, and trusts no old check", async () => {
  const withBlueprint = (name, state, checked_at, concern = null) => ({
    ...viewOf(name),
    blueprint: { state, checked_at, concern, concerns: concern ? 1 : 0 },
  });
  const projects = [
    withBlueprint("api", "aligned", SCAN.at),
    withBlueprint("old", "aligned", "2026-11-01T00:00:00Z"),
    withBlueprint("web", "major-drift", SCAN.at, "WO-7 adds jQuery"),
  ];
  const { page } = await openDashboard(dataOf([], { projects }));
  await page.getByRole("link", { name: "Details" }).click();
  await page.getByText("WO-7 adds jQuery").waitFor();
  await expect
    .poll(() => page.locator("td .badge").allInnerTexts())
    .toEqual(["Aligned", "Check overdue", "Major drift"]);
});

it("says when its data is missing, broken or of another version, and recovers", async () => {
  const { page, writeData } = await openDashboard(null);
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("blocker scan");
  writeData(data);
  await page.getByRole("alert").waitFor({ state: "detached" });
  writeData(data.slice(0, 100));
  await page.getByText("may be out of date").waitFor();
  await expect.poll(() => page.locator("h1").innerText()).toBe("1 blocker needs you");
  writeData(data.replace('"schema_version":1', '"schema_version":2'));
  await page.getByText("another version").waitFor();
  writeData(data.replace('"held":', '"renamed":'));
  await page.getByText("could not show its data").waitFor();
  expect(await page.locator("h1").count()).toBe(0);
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
  await expect.poll(() => page.locator("h3").innerText()).toBe(title);
  expect(await page.locator("main img, main a:not([href^='#'])").count()).toBe(0);
  expect(errors).toEqual([]);
});

it("refuses a script that is not its own", async () => {
  const { page } = await openDashboard(data);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow("Content Security Policy");
});

it("says what to do with no projects, and what it could not read or hold", async () => {
  const empty = await openDashboard(dataOf([]));
  await expect.poll(() => empty.page.locator("main").innerText()).toContain("blocker scan ~/code/*");

  const many = Array.from({ length: 25 }, (_, n) => sampleBlocker({ id: `b${n}` }));
  const { page, section } = await openDashboard(dataOf(many, { projects: [{ ...viewOf("web"), reachable: false }] }));
  await expect.poll(() => page.locator("main").innerText()).toContain("Totals are partial");
  await expect.poll(() => section("Projects").innerText()).toContain("could not be reached");
  await page.getByRole("button", { name: "Show 12 more" }).click();
  await expect
    .poll(() => section("Agents can take").innerText())
    .toContain("Showing 20 of 25. blocker list has the rest");
});

it("fits a phone, even with words that cannot break", async () => {
  const long = "x".repeat(300);
  const wide = { ...region, id: long, title: long, project: long, where_to_act: `https://example.com/${long}` };
  const { page } = await openDashboard(dataOf([wide, sampleBlocker({ id: "next", depends_on_blockers: [long] })]), {
    viewport: { width: 320, height: 640 },
  });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const view of ["blockers", "graph", "projects", "inbox"]) {
    await page.getByRole("navigation").getByRole("link", { name: view }).click();
    await page.locator("[aria-current]", { hasText: view }).waitFor();
    expect(await width()).toBeLessThanOrEqual(320);
  }
  await page.locator("h3 a").first().click();
  expect(await page.locator("article").evaluate((panel) => panel.scrollWidth)).toBeLessThanOrEqual(320);
});

it("follows the system's light or dark scheme", async () => {
  const { page } = await openDashboard(data, { colorScheme: "light" });
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)?.[0]));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await brightness()).toBeLessThan(50);
});
