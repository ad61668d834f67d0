import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { blockerFile, idOf, tempFolder, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import { Store } from "../src/index.ts";

const SIZE = 1600;
const PAST_THE_CLOCK_TICK_MS = 40;

async function largeHome() {
  const files = Array.from({ length: SIZE }, (_, number) =>
    blockerFile("shop", `b${number}`, {
      title: `Title ${number}, long enough to make the records worth leaving unread`,
    }),
  );
  const root = tempFolder(Object.assign({}, ...files));
  const open = () => new Store({ home: join(root, "home") });
  const shop = { name: "shop", path: join(root, "shop"), workstreams: [], checkouts: [], include: [], exclude: [] };
  await open().editRegistry(() => [shop]);
  await sleep(PAST_THE_CLOCK_TICK_MS);
  await open().read();
  return { root, open };
}

test("a file that is added or removed during a write, or replaced after it, shows in the next narrow read", async () => {
  const { root, open } = await largeHome();
  const store = open();
  await store.write(async (writer) => {
    const [first, second] = (await store.read({ around: [] })).blockers;
    await writer.apply([{ blocker: first, edit: { set: { priority: 1 } } }], new Date());
    await store.read({ written: [first.path] });
    writeTree(root, blockerFile("shop", "newcomer"));
    rmSync(second.path);
    await sleep(PAST_THE_CLOCK_TICK_MS);
  });
  const { blockers, thorough } = await open().read({ around: [] });
  expect(thorough).toBe(false);
  expect(blockers).toHaveLength(SIZE);
  expect([blockers[0].priority, blockers[1].id, blockers.at(-1).id]).toEqual([1, idOf("b10"), idOf("newcomer")]);

  const [[path, text]] = Object.entries(blockerFile("shop", "b10", { status: "resolved" }));
  writeFileSync(join(root, "draft"), text);
  renameSync(join(root, "draft"), join(root, path));
  expect((await open().read({ around: [] })).blockers[1].status).toBe("resolved");
});

test("a snapshot stays whole when its cache is replaced and then deleted", async () => {
  const { root, open } = await largeHome();
  const store = open();
  const { blockers } = await store.read();
  rmSync(blockers[0].path);
  writeTree(root, blockerFile("shop", "b1", { title: "Another" }));
  await open().read();
  rmSync(store.paths.cache, { recursive: true });
  for (const blocker of blockers) expect(blocker.read().title).toMatch(`Title ${blocker.slug.slice(1)},`);
});

test.runIf(existsSync("/proc/self/fd"))("a loop that opens store after store keeps few files and buffers", async () => {
  const { open } = await largeHome();
  const openFiles = () => readdirSync("/proc/self/fd").length;
  const [files, buffers] = [openFiles(), process.memoryUsage().arrayBuffers];
  for (let round = 0; round < 150; round++) {
    const { blockers } = await open().read({ around: [] });
    expect(blockers[0].read().title).toMatch("Title 0,");
  }
  expect(openFiles() - files).toBeLessThan(100);
  expect(process.memoryUsage().arrayBuffers - buffers).toBeLessThan(200_000_000);
});
