import * as fs from "node:fs";
import { join } from "node:path";
import { readTree, tempFolder } from "@blocker/testing";
import { afterEach, expect, test, vi } from "vitest";
import { tryLock } from "../src/lock.ts";
import { writeDurably } from "../src/write-file.ts";

// Stands in for Windows, which has no O_NOFOLLOW and will not replace a file that is open.
vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, constants: { ...real.constants, O_NOFOLLOW: undefined }, renameSync: vi.fn(real.renameSync) };
});

afterEach(() => vi.restoreAllMocks());

function refuseOneRename(platform: NodeJS.Platform): void {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.mocked(fs.renameSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("in use"), { code: "EPERM" });
  });
}

test("on Windows, a write outlasts a reader that has the file open", async () => {
  const folder = tempFolder({ "a.md": "old" });
  refuseOneRename("win32");
  await writeDurably(join(folder, "a.md"), "new");
  expect(readTree(folder)).toEqual({ "a.md": "new" });
});

test("elsewhere, a refused rename fails at once", async () => {
  const folder = tempFolder({ "a.md": "old" });
  refuseOneRename("linux");
  await expect(writeDurably(join(folder, "a.md"), "new")).rejects.toThrow("in use");
  expect(readTree(folder)).toEqual({ "a.md": "old" });
});

test("without O_NOFOLLOW, a lock still makes no file through a link", () => {
  const folder = tempFolder();
  fs.symlinkSync(join(folder, "elsewhere"), join(folder, ".lock"));
  expect(() => tryLock(join(folder, ".lock"))).toThrow("symbolic link");
  expect(readTree(folder)).toEqual({});
});
