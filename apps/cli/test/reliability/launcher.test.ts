import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { binOf, scrubbedEnv, tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";

/** A copy of the built command that has run once, with a cache of compiled code that no other test uses. */
async function installation() {
  const root = tempFolder();
  cpSync(dirname(binOf()), join(root, "bin"), { recursive: true });
  const expectToWork = async () => {
    const args = [join(root, "bin/blocker.cjs"), "list", "--json"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: scrubbedEnv(root) });
    expect(JSON.parse(stdout).total).toBe(0);
  };
  await expectToWork();
  const folder = join(root, "node_modules/.cache/blocker");
  const [name] = readdirSync(folder);
  return { expectToWork, folder, name, file: join(folder, name) };
}

test("damaged compiled code is made again", async () => {
  const { expectToWork, file } = await installation();
  const whole = readFileSync(file);
  const holeAt = (share) =>
    Buffer.from(whole).fill(0, Math.floor(whole.length * share), (whole.length * share + 20_000) | 0);
  for (const damaged of [...[0, 0.1, 0.5, 0.9].map(holeAt), whole.subarray(0, whole.length >> 1)]) {
    writeFileSync(file, damaged);
    await expectToWork();
    expect(readFileSync(file).equals(damaged)).toBe(false);
  }
});

test("commands that compile at once leave one file, which the next uses as it is", async () => {
  const { expectToWork, folder, name, file } = await installation();
  rmSync(file);
  await Promise.all(Array.from({ length: 4 }, expectToWork));
  expect(readdirSync(folder)).toEqual([name]);
  const before = readFileSync(file);
  await expectToWork();
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("code that cannot be saved leaves no draft behind", async () => {
  const { expectToWork, folder, name, file } = await installation();
  rmSync(file);
  mkdirSync(file);
  await expectToWork();
  expect(readdirSync(folder)).toEqual([name]);
});
