import { delimiter, dirname, join } from "node:path";
import { scrubbedEnv, tempFolder, writeTree } from "@blocker/testing";
import { beforeAll, expect, inject, test } from "vitest";
import { exampleIn } from "../src/examples.ts";
import { binIn, run } from "../src/run.ts";
import { PUBLISHED, REPOSITORY } from "../src/workspace.ts";

const installed = inject("installed");
const examples = [
  ...PUBLISHED.map(({ name }) => ({ name, ...exampleIn(join(installed, "node_modules", name, "README.md")) })),
  { name: "docs/libraries", ...exampleIn(join(REPOSITORY, "docs/libraries.md")) },
];
let typeErrors = "";

beforeAll(async () => {
  const typeRoots = [join(REPOSITORY, "node_modules/@types")];
  const compilerOptions = { module: "NodeNext", strict: true, rootDir: ".", types: ["node"], typeRoots };
  writeTree(join(installed, "examples"), {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    ...Object.fromEntries(examples.map(({ name, language, code }) => [`${name}.${language}`, code])),
  });
  await run([binIn(REPOSITORY, "tsc"), "--project", "examples"], installed).catch((error) => {
    typeErrors = error.message;
  });
}, 600_000);

test("the examples compile against the packed types", () => {
  expect(typeErrors).toBe("");
});

test.each(examples)("the example of $name prints what the page says", async ({ name, language, output }) => {
  const script = join(installed, "examples", name);
  const env = scrubbedEnv(tempFolder());
  env.PATH = dirname(binIn(installed, "blocker")) + delimiter + env.PATH;
  const command = language === "ts" ? [process.execPath, `${script}.js`] : ["bash", "-e", `${script}.sh`];
  expect(await run(command, tempFolder(), env)).toBe(output);
});
