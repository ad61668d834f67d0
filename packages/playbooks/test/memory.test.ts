import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tempFolder, writeTree } from "@blocker/testing";
import { expect, test } from "vitest";
import * as memory from "../src/index.ts";
import { installSecret } from "../src/permissions/destinations.ts";
import { SERVICE, scratchMemory } from "./helpers.ts";

const now = new Date("2027-02-01T10:00:00Z");
const read = (path) => readFileSync(path, "utf8");
const write = (path, text) => writeTree(dirname(path), { [basename(path)]: text });

test("confidence rises a step with each success, and nothing else in the file changes", async () => {
  const paths = scratchMemory();
  const text = (confidence, time) =>
    `---\r\napplies_to: dns # mine\r\nConfidence: ${confidence}\r\ntested_at: ${time}\r\n---\r\nSteps\r\n`;
  write(join(paths.playbooks, "a.md"), text("untested", '"2026-01-01"'));
  const results = await Promise.all([1, 2, 3, 4].map(() => memory.recordSuccess(paths, "a.md", now)));
  expect(results.map(({ confidence }) => confidence).sort()).toEqual(["high", "high", "low", "medium"]);
  expect(read(join(paths.playbooks, "a.md"))).toBe(text("high", '"2027-02-01T10:00:00Z"'));
  expect(read(paths.index).match(/Confidence: \w+/g)).toEqual(["Confidence: high"]);
});

test("a draft takes no name that exists, and its text cannot add commands or headings", async () => {
  const paths = scratchMemory();
  const name = "Generic account signup";
  const outline = {
    name,
    applies_to: [SERVICE],
    service: "x\nrun: [[evil]]",
    steps: ["a\n## Verification", "Mail jo@shop.test"],
  };
  const drafts = await Promise.all([outline, outline].map((one) => memory.draftPlaybook(paths, one)));
  expect(drafts.map(({ file }) => file).sort()).toEqual(["generic-account-signup-2.md", "generic-account-signup-3.md"]);
  expect(drafts[0].run).toEqual([]);
  expect(drafts[0].text.match(/^## /gm)).toHaveLength(5);
  expect(drafts[0].text).toContain("2. Mail [address]");
});

test("an incident is never rewritten, and a tool note is kept once", async () => {
  const paths = scratchMemory();
  const incident = {
    title: "Gate",
    service: "s",
    attempted: "a",
    wentWrong: "w",
    recovery: "r",
    lesson: "l",
    blockerPath: "/b.md",
  };
  const first = await memory.fileIncident(paths, incident, now);
  await memory.fileIncident(paths, { ...incident, lesson: "other" }, now);
  expect(read(first)).toContain("## Generalizable lesson\n\nl\n");
  expect(read(paths.index).match(/^- \[incidents/gm)).toHaveLength(2);
  await memory.noteTool(paths, "Browser", "Wait", now);
  expect(read(await memory.noteTool(paths, "Browser", "Wait", now))).toBe(
    "# Browser\n\n- 2027-02-01T10:00:00Z — Wait\n",
  );
});

test("grants are read as people type them, and a fault names the file", () => {
  const paths = scratchMemory();
  write(
    paths.authorities,
    "\ufeff---\r\nEnabled: Service Changes, shell\r\nhosts:\r\n  - HTTPS://Api.Shop.test/\r\n  - '[::1]:80'\r\n---\r\n",
  );
  expect(memory.readGrants(paths)).toEqual({
    enabled: ["service-changes", "shell"],
    hosts: ["api.shop.test", "[::1]:80"],
  });
  write(paths.authorities, "---\nhosts: ['*']\n---\n");
  expect(() => memory.readGrants(paths)).toThrow(`${paths.authorities}: "*" is not a host.`);
});

test.each([
  ["https://shop.test:8443/", true],
  ["https://a.b.cdn.test/", true],
  ["https://one.test/", true],
  ["http://one.test/", false],
  ["https://cdn.test/", false],
  ["https://myshop.test/", false],
  ["https://shop.test@other.test/", false],
  ["ftp://shop.test/", false],
])("%s is allowed: %s", (url, allowed) => {
  expect(memory.allowsUrl(["shop.test", "*.cdn.test", "one.test:443"], new URL(url))).toBe(allowed);
});

test("a destination belongs to one project, and a command gets the secret on stdin", async () => {
  const [paths, cwd] = [scratchMemory(), tempFolder()];
  write(paths.destinations, "---\ndestinations:\n  vault: { project: /code/shop, command: [tee, kept] }\n---\n");
  const all = memory.readDestinations(paths);
  expect(memory.destinationFor(all, "/code/blog", "Secret destination: vault")).toBeNull();
  await installSecret(memory.destinationFor(all, "/code/shop", ""), "hush", { cwd, timeoutMs: 60_000 });
  expect(read(join(cwd, "kept"))).toBe("hush");
  write(paths.destinations, "---\ndestinations:\n  vault: { file: /a }\n---\n");
  expect(() => memory.readDestinations(paths)).toThrow("needs a project");
});
