import { chmodSync, statSync } from "node:fs";
import { homePaths } from "@blocker/store";
import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { channelFrom, readChannel, saveChannel } from "../src/index.ts";

const homeWith = (text) => homePaths(tempFolder({ "agents/notices/settings.yaml": text }));

test.each([
  "command: [say, 007, no]",
  "\ufeff# Mine\r\n\r\nCommand:\r\n  - say\r\n  - 007\r\n  - no\r\n",
  '{"command": ["say", "007", "no"]}',
])("%j is read as typed", (text) => {
  expect(readChannel(homeWith(text))).toEqual({ command: ["say", "007", "no"] });
});

test.each([
  ["", "one key"],
  ["https://example.com/s3cret", "one key"],
  ["command: [say]\nwebhook: https://example.com/s3cret", "one key"],
  ['\nwebhook: "https://example.com/s3cret', "Line 2"],
  ["webhook: example.com/s3cret", "starts with https://"],
  ["webhook: https://ada:s3cret@example.com/", "user name or password"],
  ["command: post s3cret | tee", "list of words"],
  ["command: []", "list of words"],
])("%j is refused without being quoted", (text, cause) => {
  const read = () => readChannel(homeWith(text));
  expect(read).toThrow(cause);
  expect(read).toThrow(/^(?!.*s3cret).*settings\.yaml/s);
});

test("only the owner can read what is saved, even over a file that anyone could", async () => {
  const paths = homeWith("command: [say]");
  chmodSync(paths.noticeSettings, 0o644);
  await saveChannel(paths, { webhook: "https://example.com/a#b" });
  expect(statSync(paths.noticeSettings).mode & 0o777).toBe(0o600);
  expect(readChannel(paths)).toEqual({ webhook: "https://example.com/a#b" });
});

test("the first setting is private too", async () => {
  const paths = homePaths(tempFolder());
  await saveChannel(paths, { command: ["say"] });
  expect([statSync(paths.noticeSettings).mode & 0o777, readChannel(paths)]).toEqual([0o600, { command: ["say"] }]);
});

test("a command may be typed as words or as one string, and its files get whole paths", () => {
  const cwd = tempFolder({ "my tell": "" });
  expect(channelFrom(["mail -s 'Look here'"], cwd)).toEqual({ command: ["mail", "-s", "Look here"] });
  expect(channelFrom(["mail", "-s", "It's $HOME"], cwd)).toEqual({ command: ["mail", "-s", "It's $HOME"] });
  expect(channelFrom(["./my tell"], cwd)).toEqual({ command: [`${cwd}/my tell`] });
});
