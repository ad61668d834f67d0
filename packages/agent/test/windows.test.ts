import { join } from "node:path";
import { standIn, tempFolder } from "@blocker/testing";
import { expect, test, vi } from "vitest";

// The libraries look at the platform as they load.
vi.spyOn(process, "platform", "get").mockReturnValue("win32");
const { findProgram, runProcess } = await import("../src/index.ts");

test("on Windows a .cmd on the PATH is started through cmd.exe, and one in the project is not", async () => {
  const root = tempFolder({ "npm/helper.cmd": "", "project/helper.cmd": "", "project/planted.cmd": "" });
  const [cwd, env] = [join(root, "project"), { PATH: join(root, "npm") }];
  vi.spyOn(process, "cwd").mockReturnValue(cwd);
  vi.stubEnv("PATHEXT", ".cmd");
  vi.stubEnv("comspec", standIn(root, "cmd.exe", "console.log(process.argv.at(-1))"));

  expect(findProgram("planted", env)).toBeNull();
  await expect(runProcess(["planted"], { cwd, env, timeoutMs: 10_000 })).rejects.toMatchObject({ code: "not_found" });
  const { stdout } = await runProcess(["helper", "a & b"], { cwd, env, timeoutMs: 10_000 });
  expect(stdout).toContain(join(root, "npm", "helper.cmd"));
  expect(stdout).toContain('"a & b"');
});
