import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { overHttp } from "../../../apps/server/test/support.ts";
import { DECISION, openServed } from "./served.ts";

it("shows an agent's report without a reload, and wakes the agent with the owner's answer", async () => {
  const { server, page, card, requests, errors } = await openServed();
  await expect.poll(() => page.locator("h1").innerText()).toBe("Nothing needs you");

  const title = 'Which region? <script>document.title = "ran"</script><img src=x>';
  const agent = await overHttp(server.url, server.agent_token);
  const report = { title, project: "shop", action: "Choose EU or US", recommended: "EU", category: "user decision" };
  const { blocker } = await agent.call("report", report);
  const woken = agent.call("wait", { id: blocker.id });

  const asked = card("Which region?");
  await expect.poll(() => asked.locator("h3").innerText()).toBe(title);
  await expect.poll(() => asked.innerText()).toContain("Choose EU or US");
  expect(await page.locator("main :is(img, script)").count()).toBe(0);
  await expect.poll(() => page.title()).toBe("(1) Blocker");

  await asked.getByRole("button", { name: "Use this" }).click();
  await page.keyboard.type(", in Frankfurt");
  await asked.getByRole("button", { name: "Answer" }).click();
  expect((await woken).message).toContain("EU, in Frankfurt");
  await page.getByRole("heading", { name: "Nothing needs you" }).waitFor();
  await expect.poll(() => page.getByRole("status").innerText()).toContain(title);
  expect(requests.filter((url) => !url.startsWith(`${server.url}/api/`))).toEqual([`${server.url}/`]);
  expect(errors).toEqual([]);
});

it("declines, gives back and remembers", async () => {
  const { world, card } = await openServed({ raise: DECISION, logo: DECISION, font: DECISION });
  await card("font").getByLabel("Remember").check();
  for (const [title, text, button] of [
    ["raise", "Not this year", "Decline"],
    ["logo", "You choose", "Give back"],
    ["font", "Always Inter", "Answer"],
  ]) {
    await card(title).getByRole("textbox").fill(text);
    await card(title).getByRole("button", { name: button }).click();
    await card(title).waitFor({ state: "detached" });
  }
  expect((await world.json("show", "raise")).blocker).toMatchObject({ status: "resolved", declined: true });
  expect((await world.json("show", "logo")).blocker).toMatchObject({ status: "idle", returned_to_agents: true });
  const memory = readFileSync(
    world.path(".agents/agents/blocker-engineer/memory/portfolio-decision-memory.md"),
    "utf8",
  );
  expect(memory).toContain("Always Inter");
  expect(memory).not.toContain("Not this year");
});

it("works through the inbox by keyboard alone", async () => {
  const { world, page, card } = await openServed({ first: DECISION, second: DECISION, third: DECISION });
  for (const key of ["j", "j", "j", "k"]) await page.keyboard.press(key);
  for (const title of ["second", "third"]) {
    await page.keyboard.press("a");
    await page.keyboard.type(`ja/k for the ${title}`);
    await page.keyboard.press("Control+Enter");
    await card(title).waitFor({ state: "detached" });
    expect((await world.json("show", title)).blocker.owner_answer).toBe(`ja/k for the ${title}`);
  }
  await expect.poll(() => page.locator(":focus").innerText()).toBe("first");
});

it("shows why an answer was refused beside it, and keeps the words", async () => {
  const { world, page, card } = await openServed({ key: DECISION });
  const send = card("key").getByRole("button", { name: "Answer" });
  await send.click();
  await expect.poll(() => card("key").getByRole("alert").innerText()).toContain("Write a few words");

  const secret = ["ghp", "a1B2".repeat(9)].join("_");
  await card("key").getByRole("textbox").fill(secret);
  await send.click();
  await expect.poll(() => card("key").getByRole("alert").innerText()).toMatch(/holds a secret.*password manager/);
  expect(await card("key").getByRole("textbox").inputValue()).toBe(secret);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(secret);
  expect((await world.json("show", "key")).blocker.status).toBe("idle");
});

it("keeps a draft and its cursor while the list is ranked anew", async () => {
  const { world, page, section, card } = await openServed({ a1: DECISION, b2: DECISION, c3: DECISION, work: {} });
  await card("c3").getByRole("textbox").click();
  await page.keyboard.type("Yes, ");
  await world.json("link", "work", "c3");
  await expect.poll(() => section("Needs you").locator("h3").allInnerTexts()).toEqual(["c3", "a1", "b2"]);
  await page.keyboard.type("go ");
  await world.json("unlink", "work", "c3");
  await expect.poll(() => section("Needs you").locator("h3").allInnerTexts()).toEqual(["a1", "b2", "c3"]);
  await page.keyboard.type("ahead");
  expect(await card("c3").getByRole("textbox").inputValue()).toBe("Yes, go ahead");
});

it("keeps a draft whose blocker an agent takes, and overrides the claim only when told to", async () => {
  const { world, card } = await openServed({ login: { category: "Account/login needed" } });
  await card("login").getByRole("textbox").fill("Use the shared account");
  await world.json("claim", "login", "--as", "ops");
  await card("login").getByText("left the list").waitFor();

  await card("login").getByRole("button", { name: "Answer" }).click();
  await expect.poll(() => card("login").getByRole("alert").innerText()).toContain("held by ops");
  await card("login").getByRole("button", { name: "End that claim" }).click();
  await card("login").waitFor({ state: "detached" });
  expect((await world.json("show", "login")).blocker.owner_answer).toBe("Use the shared account");
});

it("dismisses what is no blocker, can undo that, and names each ending", async () => {
  const { world, page, card } = await openServed({ musing: DECISION });
  await card("musing").getByRole("link", { name: "musing" }).click();
  await page.getByRole("button", { name: "Not a blocker" }).click();
  await page.locator("dialog .badge").getByText("Dismissed").waitFor();
  expect((await world.json("show", "musing")).blocker).toMatchObject({ status: "superseded", dismissed: true });
  await page.getByRole("button", { name: "Reopen" }).click();
  await page.getByRole("button", { name: "Not a blocker" }).waitFor();
  expect((await world.json("show", "musing")).blocker.status).toBe("idle");
  await world.json("answer", "musing", "No", "--decline");
  await page.locator("dialog .badge").getByText("Declined").waitFor();
});
