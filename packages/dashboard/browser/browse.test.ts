import { rmSync } from "node:fs";
import { blockerFile, idOf, writeTree } from "@blocker/testing";
import { expect, it } from "vitest";
import { startServer } from "../../../apps/server/test/support.ts";
import { openPage } from "./open.ts";
import { DECISION, openServed } from "./served.ts";

it("takes the token out of the address, keeps it for the tab, and says when there is none", async () => {
  const { server, page, card } = await openServed({ region: DECISION });
  expect(page.url()).toBe(`${server.url}/`);
  await page.reload();
  await card("region").waitFor();

  const other = await openPage(server.url);
  await expect.poll(() => other.page.getByRole("alert").innerText()).toContain("no valid token");
  expect(await other.page.locator("h1").count()).toBe(0);
  await other.page.goto(server.page_url);
  await other.card("region").waitFor();
  expect(other.page.url()).not.toContain(server.token);
});

it("gives no all clear while the server is away, and catches up when it is back", async () => {
  const { world, server, page, card } = await openServed();
  await server.stop();
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("does not answer");
  await expect.poll(() => page.locator("h1").innerText()).toBe("Something may need you");

  await world.json("report", "Pick a name", "--project", "shop", "--category", "approval");
  await startServer(world, "--port", new URL(server.url).port);
  await card("Pick a name").waitFor();
  await page.getByRole("alert").waitFor({ state: "detached" });
});

it("follows a blocker file that is edited, broken and deleted by hand", async () => {
  const { world, page, card, section } = await openServed({ region: DECISION });
  const edited = blockerFile("shop", "region", { ...DECISION, title: "Which continent?" });
  const [file] = Object.keys(edited);
  writeTree(world.root, edited);
  await card("Which continent?").waitFor();
  writeTree(world.root, { [file]: "---\n[\n---\n" });
  await section("Problems").getByText(file).waitFor();
  await expect.poll(() => page.locator("h1").innerText()).toBe("Something may need you");
  rmSync(world.path(file));
  await page.getByRole("heading", { name: "Nothing needs you" }).waitFor();
});

it("scans at a click", async () => {
  const { world, page, card, section } = await openServed();
  writeTree(world.root, { "shop/BLOCKERS.md": "# Blockers\n\n- Need approval for the new pricing page\n" });
  await page.getByRole("button", { name: "Scan now" }).click();
  await card("pricing page").waitFor();
  await expect.poll(() => section("Opened and resolved").innerText()).toContain("1 opened");
});

it("shows what the patrol finds, until it is cleared", async () => {
  const { world, page, section } = await openServed({ importer: {} });
  await world.json("claim", "importer", "--lease", "1s", "--now", "2020-01-03T00:00:00Z");
  await expect.poll(() => section("Stalls").innerText()).toContain("Not known");
  await world.json("patrol");
  await section("Stalls").getByRole("heading", { name: "importer" }).waitFor();
  await expect.poll(() => page.locator("h1").innerText()).toContain("work has stalled");

  await world.json("resolve", "importer", "--proof", "It runs");
  await section("Stalls").getByText("found none").waitFor();
});

it("searches, filters and pages through every blocker", async () => {
  const many = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`task-${n}`, {}]));
  const { page } = await openServed({ ...many, "disk-full": DECISION, "disk-was-full": { status: "resolved" } });
  const titles = () => page.locator("h3").allInnerTexts();
  await page.getByRole("link", { name: "blockers", exact: true }).click();
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByText("51 to 61 of 61").waitFor();
  await expect.poll(() => titles()).toHaveLength(11);

  await page.getByRole("searchbox").pressSequentially("disk");
  await expect.poll(titles).toEqual(["disk full", "disk was full"]);
  await page.getByLabel("Filter by status").selectOption("Resolved");
  await expect.poll(titles).toEqual(["disk was full"]);
  await page.reload();
  await expect.poll(titles).toEqual(["disk was full"]);
  await page.getByLabel("Filter by category").selectOption(DECISION.category);
  await page.getByText("No blocker matches").waitFor();
});

it("follows a blocker's history, ends its claim and reopens it", async () => {
  const { world, page, section } = await openServed({ mirror: {} });
  await page.getByRole("link", { name: "mirror" }).click();
  const { token } = await world.json("claim", "mirror", "--as", "ops");
  await world.json("note", "mirror", "Tried <b>the proxy</b>", "--token", token);
  await section("History").getByText("Tried <b>the proxy</b>").waitFor();

  await page.getByRole("button", { name: "End the claim" }).click();
  await page.getByRole("status").getByText("Released").waitFor();
  await world.json("resolve", "mirror", "--proof", "It answers again");
  await page.getByRole("button", { name: "Reopen" }).click();
  await expect
    .poll(() => section("History").innerText())
    .toMatch(/claimed.*the proxy.*released.*It answers again.*reopened/is);
  expect((await world.json("show", "mirror")).blocker.status).toBe("idle");
});

it("draws the part of a large graph that matters, and says so", async () => {
  const on = (...slugs: string[]) => ({ depends_on_blockers: slugs.map(idOf) });
  const spokes = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`spoke-${n}`, on("hub")]));
  const { page, errors } = await openServed({
    ...spokes,
    hub: on("cause"),
    cause: on("deeper"),
    deeper: {},
    egg: on("hen", "gone"),
    hen: on("egg"),
  });
  await page.getByRole("link", { name: "graph" }).click();
  await page.getByText("7 of 303 in this chain").waitFor();
  await expect.poll(() => page.locator(".node").count()).toBe(10);
  await expect.poll(() => page.locator("path.cycle").count()).toBe(2);
  await expect.poll(() => page.locator(".node.unknown").innerText()).toContain("Not in the catalog");

  await page.locator(".node.root", { hasText: "deeper" }).click();
  await page.getByRole("dialog").getByRole("heading", { name: "deeper" }).waitFor();
  expect(errors).toEqual([]);
});

it("moves along a chain that is too long to draw", async () => {
  const steps = Array.from({ length: 30 }, (_, n) => [
    `step-${n}`,
    { depends_on_blockers: n ? [idOf(`step-${n - 1}`)] : [] },
  ]);
  const { page } = await openServed(Object.fromEntries(steps));
  await page.getByRole("link", { name: "graph" }).click();
  await page.getByRole("link", { name: "+1" }).click();
  await page.locator(".node.chosen", { hasText: "step 13" }).waitFor();
  await expect.poll(() => page.locator(".node", { hasText: "step 19" }).count()).toBe(1);
});
