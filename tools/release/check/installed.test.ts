import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { git, scrubbedEnv, tempFolder } from "@blocker/testing";
import ts from "typescript";
import { expect, inject, test } from "vitest";
import { exampleIn } from "../src/examples.ts";
import { install, tarballOf } from "../src/install.ts";
import { binIn, run } from "../src/run.ts";
import { manifestIn, REPOSITORY } from "../src/workspace.ts";

const { version } = manifestIn(join(REPOSITORY, "apps/cli"));

function installOnly(...names: string[]) {
  const tarballs = names.map((name) => tarballOf(inject("packed"), { name: `@blocker/${name}`, version }));
  return install(tempFolder(), tarballs);
}

/** Someone with one project, `shop`, and one blocker in its notes. Each command that they run gives its JSON. */
function newUser() {
  const home = tempFolder({ "shop/BLOCKERS.md": "# Blockers\n\n- Need the owner's approval to launch the shop\n" });
  return async (...command: string[]) => JSON.parse(await run([...command, "--json"], home, scrubbedEnv(home)));
}

async function expectMainJob(folder: string) {
  const [user, blocker] = [newUser(), binIn(folder, "blocker")];
  expect(await user(blocker, "scan", "shop")).toMatchObject({ projects: [{ name: "shop", new: 1 }], problems: [] });
  expect(await user(blocker, "inbox")).toMatchObject({ needs_you: [{ title: expect.stringContaining("approval") }] });
  const sum = 'new (require("@photostructure/sqlite").DatabaseSync)(":memory:").prepare("select 1 + 1 as n").get().n';
  expect(await run([process.execPath, "--print", `String(${sum})`], folder)).toBe("2\n");
}

test("the main job runs from the command's tarball alone", async () => {
  await expectMainJob(await installOnly("cli"));
});

test("the main job runs when installed from a git URL", async () => {
  // A repository of the files as they are now, committed or not.
  const origin = tempFolder();
  git(origin, "init", "--quiet", "--initial-branch=main");
  git(origin, "--work-tree", REPOSITORY, "add", "--all");
  git(origin, "commit", "--quiet", "--message=Save");

  const folder = await install(tempFolder(), [`git+${pathToFileURL(origin)}`]);
  await expectMainJob(folder);
  const bin = join(folder, "node_modules", manifestIn(REPOSITORY).name, "apps/cli/bin");
  expect(readdirSync(bin)).toContain("THIRD-PARTY-NOTICES.txt");
});

test("each agent app runs from its own bin", async () => {
  const user = newUser();
  const app = (name: string, ...args: string[]) => user(binIn(inject("installed"), `blocker-${name}`), ...args);
  expect(await app("cataloger", "shop")).toMatchObject({ projects: [{ name: "shop", new: 1 }] });
  expect(await app("unblocker")).toMatchObject({ cycles: [{ id: expect.stringContaining("approval") }] });
  expect(await app("stall-patrol")).toMatchObject({ findings: [], clear: expect.any(Array) });
  expect(await app("blueprint-keeper", "init", "--project", "shop")).toMatchObject({
    written: expect.arrayContaining([expect.stringMatching(/vision/i)]),
  });
});

test.each(["linker", "recurrence"])("@blocker/%s works with only the schema, and without zod", async (name) => {
  const folder = await installOnly(name, "schema");
  expect(readdirSync(join(folder, "node_modules/@blocker"))).toEqual([name, "schema"]);
  rmSync(join(folder, "node_modules/zod"), { recursive: true });
  const { code, output } = exampleIn(join(folder, "node_modules/@blocker", name, "README.md"));
  const script = ts.transpile(code, { target: ts.ScriptTarget.ES2022 });
  expect(await run([process.execPath, "--input-type=module", "--eval", script], folder)).toBe(output);
});
