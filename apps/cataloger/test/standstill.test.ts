import { readFileSync, writeFileSync } from "node:fs";
import { writeTree } from "@blocker/testing";
import { expect, test, vi } from "vitest";
import { runCataloger } from "../src/index.ts";
import { planScan } from "../src/plan-scan.ts";
import { project } from "./project.ts";

vi.mock("../src/plan-scan.ts", { spy: true });

const KEY = "Waiting for the Stripe API key from finance";
const NOTE = { "BLOCKERS.md": `# Blockers\n\n- ${KEY}\n` };

/** Scans until one plans nothing, and gives that one's result. */
async function settle(shop, now = shop.options.now) {
  shop.options.now = now;
  await shop.scan({}, 6);
  planScan.mockClear();
  const result = await runCataloger(shop.options);
  expect(planScan).not.toHaveBeenCalled();
  return result;
}

async function after(shop, now) {
  await runCataloger({ ...shop.options, now });
  return shop.all();
}

async function reported(...reports) {
  const shop = project({});
  const ids = [];
  for (const report of reports) ids.push((await shop.catalog.report({ project: shop.root, ...report })).blocker.id);
  return { shop, ids };
}

test("a scan that skips planning gives the result and the report of one that plans", async () => {
  const { shop, ids } = await reported({ title: KEY }, { title: "No mail", hints: ["Waiting on the moon"] });
  await shop.catalog.link(ids[1], ids[0]);
  const comparable = ({ run_id, files, ...rest }) => [
    rest,
    readFileSync(files.report, "utf8")
      .replaceAll(run_id.replace("cataloger-", ""), "")
      .replace(/\d{4}-[\d-]+Z/g, ""),
  ];
  await shop.scan({}, 2);
  const planned = comparable(await runCataloger({ ...shop.options, now: "2027-01-04T23:59:59Z" }));
  expect(planned[0].linker).toEqual({ hints: 1, resolved: 0, high_leverage: 1 });
  expect(comparable(await settle(shop, "2027-01-04T23:59:59Z"))).toEqual(planned);
});

test("a changed source, a hand edit, an alias and a setting each end it", async () => {
  const shop = project(NOTE);
  await shop.scan();
  const [{ path }] = await shop.all();
  const changes = [
    () => writeTree(shop.root, { "BLOCKERS.md": `\n${NOTE["BLOCKERS.md"]}` }),
    () => writeFileSync(path, readFileSync(path, "utf8").replace("priority: 3", "priority: 1")),
    () => writeTree(shop.options.home, { "agents/blocker-engineer/memory/project-dependency-map.md": "- shop: store" }),
    () => Object.assign(shop.options.env, { BLOCKER_DETECTOR_MARGIN: "0" }),
  ];
  for (const change of changes) {
    await settle(shop);
    change();
    await runCataloger(shop.options);
    expect(planScan).toHaveBeenCalledOnce();
  }
});

test("it ends to the second when a lease runs out", async () => {
  const { shop, ids } = await reported({ title: "The build hangs" });
  await shop.catalog.claim(ids[0], { lease: "1h" });
  await settle(shop, "2027-01-05T01:00:00Z");
  expect(await after(shop, "2027-01-05T01:00:01Z")).toMatchObject([{ status: "idle", claimed_by: null }]);
});

test("and when a resolved blocker leaves the detector's window", async () => {
  const { shop, ids } = await reported({ title: KEY });
  await shop.catalog.resolve(ids[0], { proof: "It came" });
  await shop.catalog.report({ project: shop.root, title: KEY });
  const flags = (blockers) => blockers.flatMap((one) => one.possible_recurrence_of ?? []);
  await settle(shop, "2027-04-05T00:00:00Z");
  expect(flags(await shop.all())).toEqual(ids);
  expect(flags(await after(shop, "2027-04-05T00:00:01Z"))).toEqual([]);
});

test("and when last_seen_at is due, and when the grace on another branch is over", async () => {
  const shop = project({ ...NOTE, ".git/HEAD": "ref: refs/heads/main" });
  await shop.scan();
  await settle(shop, "2027-01-05T23:59:59Z");
  expect(await after(shop, "2027-01-06")).toMatchObject([{ last_seen_at: "2027-01-06T00:00:00Z" }]);
  writeTree(shop.root, { "BLOCKERS.md": "", ".git/HEAD": "ref: refs/heads/other" });
  await settle(shop, "2027-01-19T23:59:59Z");
  expect(await after(shop, "2027-01-20")).toMatchObject([{ missed_scans: 1 }]);
});
