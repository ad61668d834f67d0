import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { expect, inject, test } from "vitest";
import { tarballOf } from "../src/install.ts";
import { binIn, run } from "../src/run.ts";
import { manifestIn, PUBLISHED } from "../src/workspace.ts";

const TOOL = join(import.meta.dirname, "..");
const folderOf = (name: string) => join(inject("installed"), "node_modules", name);

test.each(PUBLISHED)("$name passes publint, and names nothing that only the repository has", async (manifest) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(inject("packed"), manifest))).buffer;
  expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  const folder = folderOf(manifest.name);
  expect(JSON.stringify(manifestIn(folder))).not.toMatch(/workspace:|\.\/src\//);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
});

test.each(PUBLISHED.filter(({ exports }) => exports))("$name passes Are The Types Wrong", async (manifest) => {
  const args = [tarballOf(inject("packed"), manifest), "--profile", "esm-only", "--no-definitely-typed"];
  expect(await run([binIn(TOOL, "attw"), ...args], TOOL)).toContain("node16 (from ESM)");
});

test.each(PUBLISHED.filter(({ bin }) => bin))(
  "the bin of $name needs at most SQLite, and depends on it",
  (manifest) => {
    const chunks = join(folderOf(manifest.name), "bin/chunks");
    const required = readdirSync(chunks)
      .filter((name) => name.endsWith(".cjs"))
      .flatMap((name) => [
        ...readFileSync(join(chunks, name), "utf8").matchAll(/(?<![\w.'`])require\(["']([^."'][^"']*)["']\)/g),
      ]);
    const outside = new Set(required.map(([, name]) => name).filter((name) => !isBuiltin(name)));
    expect([...outside]).toEqual(Object.keys(manifest.dependencies ?? {}).filter((name) => name.endsWith("/sqlite")));
  },
);

test.each([
  ["@blocker/cli", "bin", ["commander", "fs-native-extensions", "hono", "preact", "yaml", "zod"]],
  ["@blocker/cataloger", "bin", ["commander", "markdown-it", "preact"]],
  ["@blocker/dashboard", "", ["preact", "@dagrejs/dagre"]],
])("%s ships the licences of what it bundles", (name, subfolder, libraries) => {
  const text = readFileSync(join(folderOf(name), subfolder, "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const library of libraries) expect(text).toMatch(new RegExp(`^=+\\n${library} \\d`, "m"));
  expect(text).toContain("Permission is hereby granted");
});
