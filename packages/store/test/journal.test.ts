import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "@blocker/schema";
import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { homePaths, readJournal, recordInJournal } from "../src/index.ts";

function journal() {
  const paths = homePaths(tempFolder());
  const record = (name: string, text: string) => {
    writeFileSync(join(paths.home, name), text);
    return recordInJournal(paths, [join(paths.home, name)], new Date(0));
  };
  return { path: paths.journal, record, texts: () => Array.from(readJournal(paths), ({ text }) => text) };
}

test("a torn line spoils no other, and long lines of any script are read whole", async () => {
  const { path, record, texts } = journal();
  const long = "é\u2028😀".repeat(50_000);
  await record("a.md", long);
  appendFileSync(path, '\nnull\n{"at":"2027","path":"/b.md","te');
  await record("c.md", "after");
  expect(texts()).toEqual([long, "after"]);
});

test("a journal that has grown keeps the latest text of each file, and stays private", async () => {
  const { path, record, texts } = journal();
  const version = (number: number) => `${number} ${"word ".repeat(MEGABYTE / 5)}`;
  await record("old.md", "old");
  for (const number of [1, 2, 3, 4]) await record("busy.md", version(number));
  expect(texts()).toEqual(["old", version(4)]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("one that is large but was just compacted is not rewritten", async () => {
  const { path, record } = journal();
  for (const name of "abcd") await record(`${name}.md`, "word ".repeat(MEGABYTE / 4));
  const { ino } = statSync(path);
  await record("a.md", "small");
  expect(statSync(path).ino).toBe(ino);
});
