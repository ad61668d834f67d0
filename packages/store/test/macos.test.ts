import { join } from "node:path";
import { tempFolder } from "@blocker/testing";
import { afterEach, expect, test, vi } from "vitest";
import { queueForLock, tryLock } from "../src/lock.ts";

// Stands in for the lock library on macOS, where it calls flock() and refuses any range but the whole file.
vi.mock("fs-native-extensions", async (original) => {
  const real = await original<typeof import("fs-native-extensions")>();
  return {
    tryLock(descriptor: number, offset: number, length: number) {
      if (offset !== 0 || length !== 0) throw Object.assign(new Error("invalid argument"), { code: "EINVAL" });
      return real.tryLock(descriptor, 0, 0);
    },
  };
});

afterEach(() => vi.restoreAllMocks());

test("on macOS a lock is on the whole file, and keeps others out until it is released", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
  const path = join(tempFolder(), ".lock");
  const first = await queueForLock(path, 1000);
  expect(tryLock(path)).toBeNull();
  await expect(queueForLock(path, 20)).rejects.toMatchObject({ code: "lock_timeout" });
  const second = queueForLock(path, 10_000);
  first.release();
  (await second).release();
});
