import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { readBlueprintStatus } from "../src/index.ts";

const STATUS = ".dev/ai/status/blueprint-status.md";
const DRIFTING = "---\nalignment_score: major-drift\n---\n";

test.each([DRIFTING, `\ufeff${DRIFTING.replaceAll("\n", "\r\n")}`])("reads the status in %j", async (text) => {
  expect(await readBlueprintStatus(tempFolder({ [STATUS]: text }))).toMatchObject({ alignment_score: "major-drift" });
});

test("a project with no status has none, and a broken one is named", async () => {
  expect(await readBlueprintStatus(tempFolder({ "README.md": "" }))).toBeNull();
  await expect(readBlueprintStatus(tempFolder({ [STATUS]: "---\n[\n---\n" }))).rejects.toThrow(STATUS);
});

test("a link out of the project is not followed", async () => {
  const folder = tempFolder({ "elsewhere.md": DRIFTING });
  const link = join(folder, "shop", STATUS);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(folder, "elsewhere.md"), link);
  await expect(readBlueprintStatus(join(folder, "shop"))).rejects.toThrow("outside the project");
});
