import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readTree, tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { manifestIn, publishedFolders, REPOSITORY } from "../src/workspace.ts";

const SCRIPT = "tools/release/src/link-repository.ts";
const GITHUB = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_REPOSITORY: "ada/blocker", GITHUB_SHA: "c0ffee" };
const FILES = "https://git.example.com/ada/blocker/blob/c0ffee/";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Runs the step on a copy of every manifest and README. */
function link(env: Record<string, string>) {
  const names = publishedFolders(REPOSITORY).flatMap((folder) => [`${folder}/package.json`, `${folder}/README.md`]);
  const checkout = tempFolder(Object.fromEntries(names.map((name) => [name, read(REPOSITORY, name)])));
  const before = readTree(checkout);
  const args = [join(REPOSITORY, "node_modules/tsx/dist/cli.mjs"), join(REPOSITORY, SCRIPT)];
  return { checkout, before, ...spawnSync(process.execPath, args, { cwd: checkout, env, encoding: "utf8" }) };
}

test("each manifest names its folder in the repository, and each README's links lead to files there", () => {
  const { checkout, status, stderr } = link(GITHUB);
  expect([status, stderr]).toEqual([0, ""]);
  const links = publishedFolders(checkout).flatMap((directory) => {
    const repository = { type: "git", url: "git+https://git.example.com/ada/blocker.git", directory };
    expect(manifestIn(join(checkout, directory))).toEqual({ ...manifestIn(join(REPOSITORY, directory)), repository });
    return read(checkout, directory, "README.md").match(/(?<=\]\()[^\s)]+/g) ?? [];
  });
  expect(links).toContain(`${FILES}docs/setup.md#blocker-doctor`);
  const leadsToFile = (link: string) => existsSync(join(REPOSITORY, link.slice(FILES.length).replace(/#.*/, "")));
  expect(links.filter((link) => (link.startsWith(FILES) ? !leadsToFile(link) : !URL.canParse(link)))).toEqual([]);
});

test("outside GitHub Actions it fails, and changes nothing", () => {
  const { checkout, before, status, stderr } = link({ ...GITHUB, GITHUB_REPOSITORY: "" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("GITHUB_REPOSITORY is not set")]);
  expect(readTree(checkout)).toEqual(before);
});

test("the workflow publishes only after that step", () => {
  expect(read(REPOSITORY, ".github/workflows/release.yml")).toContain("publish: npm run release\n");
  expect(JSON.parse(read(REPOSITORY, "package.json")).scripts.release).toBe(`tsx ${SCRIPT} && changeset publish`);
});
