import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blockerFile, idOf, tempFolder, writeTree } from "@blocker/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Store } from "../src/index.ts";

function watched(tree) {
  const root = tempFolder(tree);
  writeTree(root, { "home/agents/blocker-engineer/projects.yaml": `- ${join(root, "shop")}\n` });
  const store = new Store({ home: join(root, "home"), watch: true });
  onTestFinished(() => store.close());
  const priorities = async () =>
    Object.fromEntries((await store.read()).blockers.map(({ slug, priority }) => [slug, priority]));
  return { root, store, priorities, folder: join(root, "shop/.dev/ai/blockers") };
}

const settle = () => new Promise((resolve) => setTimeout(resolve, 40));

test("an edit in place shows in the very next read, however soon that comes", async () => {
  const { root, priorities } = watched(blockerFile("shop", "a", { priority: 1 }));
  for (let round = 0; round < 60; round++) {
    if (round % 3 === 0) await settle().then(priorities);
    writeTree(root, blockerFile("shop", "a", { priority: (round % 5) + 1 }));
    expect(await priorities()).toEqual({ a: (round % 5) + 1 });
  }
});

test("new files take their place in order of name, one or several at a time", async () => {
  const { root, folder, priorities } = watched(blockerFile("shop", "m"));
  const expected = ["m"];
  for (const slugs of [["z"], ["a"], ["n"], ["y", "b"]]) {
    await settle().then(priorities);
    for (const slug of slugs) writeTree(root, blockerFile("shop", slug));
    expected.push(...slugs);
    expect(Object.keys(await priorities())).toEqual(expected.toSorted());
  }
  writeFileSync(join(folder, "passing.md"), "");
  rmSync(join(folder, "passing.md"));
  expect(Object.keys(await priorities())).toEqual(expected.toSorted());
});

test("a folder that is deleted, made again or swapped is followed", async () => {
  const { root, folder, priorities } = watched({ ...blockerFile("shop", "a"), ...blockerFile("other", "c") });
  await settle().then(priorities);
  rmSync(folder, { recursive: true });
  writeTree(root, blockerFile("shop", "b"));
  expect(await settle().then(priorities)).toEqual({ b: 3 });
  writeTree(root, blockerFile("shop", "b", { priority: 1 }));
  expect(await priorities()).toEqual({ b: 1 });

  renameSync(join(root, "shop"), join(root, "old"));
  renameSync(join(root, "other"), join(root, "shop"));
  expect(await settle().then(priorities)).toEqual({ c: 3 });
  writeTree(root, blockerFile("shop", "c", { priority: 2 }));
  expect(await priorities()).toEqual({ c: 2 });
});

test("an edit is not lost among more events than the kernel keeps", async () => {
  const { root, folder, priorities } = watched(blockerFile("shop", "a"));
  await settle().then(priorities);
  for (let count = 0; count < 17_000; count++) writeFileSync(join(folder, `noise-${count % 2}`), "x", { flag: "a" });
  writeTree(root, blockerFile("shop", "a", { priority: 1 }));
  expect(await priorities()).toEqual({ a: 1 });
});

test("an edit of a link's target shows", async () => {
  const { root, folder, priorities } = watched({
    ...blockerFile("shop", "a"),
    "shop/far.md": `---\ntype: blocker-bundle\nid: ${idOf("far")}\nstatus: idle\npriority: 1\n---\n`,
  });
  const target = join(root, "shop/far.md");
  symlinkSync(target, join(folder, "far.md"));
  await settle().then(priorities);
  writeFileSync(target, readFileSync(target, "utf8").replace("priority: 1", "priority: 2"));
  expect(await priorities()).toEqual({ a: 3, far: 2 });
});

test("a listener hears of a change until it stops listening", async () => {
  const { root, store, priorities } = watched(blockerFile("shop", "a"));
  const listener = vi.fn();
  const stop = store.onChange(listener);
  await priorities();
  writeTree(root, blockerFile("shop", "b"));
  await vi.waitFor(() => expect(listener).toHaveBeenCalled(), 5000);
  stop();
  listener.mockClear();
  writeTree(root, blockerFile("shop", "c"));
  await settle().then(settle).then(settle);
  expect(listener).not.toHaveBeenCalled();
});
