import { blockerFile, runCli, World } from "@blocker/testing";
import { expect, test } from "vitest";
import { version } from "../../package.json";

test.each(["cli", "cataloger", "unblocker", "blueprint-keeper", "stall-patrol"])(
  "%s tells its version",
  async (app) => {
    const result = await runCli(["--version"], { home: new World().root, app });
    expect(result).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  },
);

test.each([
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
  [{ FORCE_COLOR: "0" }, false],
  [{ CI: "1" }, false],
])("with %o, whether a pipe gets colour is %s", async (env, isColoured) => {
  const world = new World(blockerFile("shop", "fix-dns"));
  await world.json("projects", "add", "shop");
  world.options.env = env;
  for (const command of ["inbox", "list", "projects"]) {
    expect((await world.run(command)).stdout.includes("\x1b[")).toBe(isColoured);
  }
});
