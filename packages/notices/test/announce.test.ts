import { mkdirSync, rmSync } from "node:fs";
import { homePaths } from "@blocker/store";
import { sampleBlocker, startWebhook, tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { announce, saveChannel } from "../src/index.ts";

test("a notice that could not be recorded is held back, and then sent once", async () => {
  const { webhook, requests } = await startWebhook();
  const paths = homePaths(tempFolder());
  await saveChannel(paths, { webhook });
  const blockers = [{ ...sampleBlocker({ id: "BLK-a" }), handle: "a" }];
  const read = async () => ({ blockers, first: () => blockers, isHidden: () => false });
  const tell = () => announce({ paths, env: {}, now: () => new Date(), read });
  // A folder in the place of the ledger's draft fails the write, as a full disk would.
  const obstacle = `${paths.notices}/sent.json.${process.pid}.tmp`;
  mkdirSync(obstacle);

  expect((await tell()).failure).toContain("A notice was not sent");
  expect(requests).toHaveLength(0);
  rmSync(obstacle, { recursive: true });
  expect([await tell(), await tell()]).toMatchObject([{ notified: ["BLK-a"] }, { notified: [], failure: null }]);
  expect(requests).toHaveLength(1);
});
