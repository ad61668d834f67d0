import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning, standIn, tempFolder } from "@blocker/testing";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { commandWords, runAgent } from "../src/index.ts";

const schema = z.object({ ok: z.boolean() });
const RECORD = `fs.writeFileSync("seen.json", JSON.stringify({ args: process.argv.slice(2), input, env: process.env }));`;
const browser = { command: "serve", args: ["--isolated"], deniedTools: ["run_code"] };

function agentThat(name, source) {
  const cwd = tempFolder();
  standIn(cwd, name, RECORD + source);
  const run = (options = {}) =>
    runAgent({ agent: name, brief: "Is it fine?", schema, cwd, timeoutMs: 60_000, env: { PATH: cwd }, ...options });
  const seen = () => JSON.parse(readFileSync(join(cwd, "seen.json"), "utf8"));
  const flag = (option) => seen().args[seen().args.indexOf(option) + 1];
  return { cwd, run, seen, flag };
}

const prints = (value) => `console.log(${JSON.stringify(JSON.stringify(value))});`;

describe("claude", () => {
  const success = prints({ type: "result", subtype: "success", is_error: false, structured_output: { ok: true } });

  test("reads only, with no hooks and none of the project's settings or servers", async () => {
    const { run, seen, flag } = agentThat("claude", success);
    expect(await run()).toEqual({ ok: true });
    expect(seen().input).toMatch(/^Is it fine\?\n/);
    expect(seen().args).toEqual(expect.arrayContaining(["-p", "--strict-mcp-config", "--no-session-persistence"]));
    expect(["--tools", "--permission-mode", "--setting-sources", "--mcp-config"].map(flag)).toEqual([
      "Read,Grep,Glob",
      "dontAsk",
      "user",
      '{"mcpServers":{}}',
    ]);
    expect(JSON.parse(flag("--settings"))).toEqual({ disableAllHooks: true, permissions: { allow: [], deny: [] } });
    expect(JSON.parse(flag("--json-schema"))).toMatchObject({ $schema: expect.stringContaining("draft-07") });
  });

  test("gets just the tools that were asked for", async () => {
    const { run, flag } = agentThat("claude", success);
    await run({ withoutFiles: true });
    expect(flag("--tools")).toBe("");
    await run({ readOnly: false, mcpServers: { browser }, hidden: ["/vault"], folders: ["/infra"] });
    expect([flag("--tools"), flag("--add-dir")]).toEqual(["Read,Grep,Glob,Bash", "/infra"]);
    expect(JSON.parse(flag("--settings")).permissions).toEqual({
      allow: ["Bash", "mcp__browser"],
      deny: ["Read(//vault/**)", "mcp__browser__run_code"],
    });
  });

  test.each([
    [{ subtype: "success", is_error: true, result: "Not logged in" }, "Not logged in"],
    [{ subtype: "success", is_error: false, result: "I did it" }, "I did it"],
    [{ subtype: "error_max_turns", is_error: true, errors: [] }, "error_max_turns"],
  ])("fails on %j", async (reply, cause) => {
    await expect(agentThat("claude", prints(reply)).run()).rejects.toThrow(`claude gave no answer: ${cause}`);
  });
});

describe("codex", () => {
  const echoSchema = `fs.copyFileSync(process.argv[process.argv.indexOf("--output-schema") + 1], "schema.json");`;

  test("reads only, takes its brief on stdin, and leaves no file", async () => {
    const { cwd, run, seen, flag } = agentThat("codex", echoSchema + prints({ ok: false }));
    expect(await run()).toEqual({ ok: false });
    expect([seen().args[0], flag("--sandbox"), seen().args.at(-1)]).toEqual(["exec", "read-only", "-"]);
    expect(seen().args).toEqual(expect.arrayContaining(["--ignore-user-config", "features.hooks=false"]));
    expect(JSON.parse(readFileSync(join(cwd, "schema.json"), "utf8"))).toMatchObject({
      required: ["ok"],
      additionalProperties: false,
    });
    expect(existsSync(flag("--output-schema"))).toBe(false);
  });

  test("gets its servers as settings", async () => {
    const { run, seen } = agentThat("codex", prints({ ok: true }));
    await run({ withoutFiles: true, mcpServers: { browser } });
    expect(seen().args).toEqual(
      expect.arrayContaining([
        "features.shell_tool=false",
        'mcp_servers.browser.command="serve"',
        'mcp_servers.browser.args=["--isolated"]',
        'mcp_servers.browser.disabled_tools=["run_code"]',
      ]),
    );
  });
});

describe("a custom command", () => {
  test("gets its words with no shell, and is marked as an agent", async () => {
    const { run, seen } = agentThat("mine", `console.log("thinking");${prints({ ok: true })}`);
    expect(await run({ agent: `mine "two words" $HOME ; ls`, mcpServers: { browser } })).toEqual({ ok: true });
    expect(seen().args).toEqual(["two words", "$HOME", ";", "ls"]);
    expect(seen().env.BLOCKER_AGENT_RUN).toBe("1");
    expect(JSON.parse(seen().env.BLOCKER_MCP_CONFIG).mcpServers.browser.command).toBe("serve");
  });

  test("names files from where it was typed", () => {
    const here = tempFolder({ "agent.js": "" });
    expect(commandWords("node agent.js v1.2", here)).toEqual(["node", join(here, "agent.js"), "v1.2"]);
    expect(commandWords("./run", here)).toEqual([join(here, "run")]);
    expect(() => commandWords(" ", here)).toThrow("empty");
    expect(() => commandWords("run 'open", here)).toThrow("cannot be read");
  });

  test.each([
    ['console.error("bad password=hunter22x"); process.exit(3)', "mine exited with 3: bad password=[redacted]"],
    ['console.log("All done!")', "mine printed no JSON object: All done!"],
    [prints({ ok: "yes" }), "wrong shape. ok: Invalid input: expected boolean, received string"],
    ['process.stdout.write("x".repeat(11 << 20))', "printed more than 10 MB"],
  ])("fails clearly after %s", async (source, message) => {
    await expect(agentThat("mine", source).run()).rejects.toThrow(message);
  });

  test("neither hears nor repeats a known secret", async () => {
    const secret = 'plain "quoted" words';
    const { run, seen } = agentThat("mine", prints({ said: `I used ${secret}` }));
    const answer = await run({ brief: `Use ${secret}`, schema: z.object({ said: z.string() }), secrets: [secret] });
    expect(answer).toEqual({ said: "I used [redacted]" });
    expect(seen().input).toMatch(/^Use \[redacted]\n/);
  });

  test("is named when it is missing", async () => {
    await expect(agentThat("mine", "").run({ agent: "absent" })).rejects.toThrow("absent was not found.");
  });

  test("is not called missing when its folder is", async () => {
    const { cwd, run } = agentThat("mine", "");
    await expect(run({ cwd: join(cwd, "gone") })).rejects.toThrow("gone, which does not exist");
  });
});

describe("its processes", () => {
  const family = (detached) => `
    const stubborn = 'process.on("SIGTERM", () => {}); console.log(); setInterval(() => {}, 1000)';
    const child = require("node:child_process").spawn(process.execPath, ["-e", stubborn], { detached: ${detached} });
    const started = new Promise((resolve) => child.stdout.once("data", resolve))
      .then(() => fs.writeFileSync("pids", JSON.stringify([process.pid, child.pid])));`;
  const pidsIn = (cwd) => vi.waitFor(() => JSON.parse(readFileSync(join(cwd, "pids"), "utf8")), 60_000);

  test("end on an abort, even in another group and deaf to SIGTERM", async () => {
    const { cwd, run } = agentThat("mine", family(true));
    const stop = new AbortController();
    const running = run({ signal: stop.signal });
    const pids = await pidsIn(cwd);
    stop.abort(new Error("Enough"));
    await expect(running).rejects.toThrow("Enough");
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });

  test("end with the agent", async () => {
    const { cwd, run } = agentThat(
      "mine",
      `${family(false)} started.then(() => {${prints({ ok: true })} process.exit()})`,
    );
    expect(await run()).toEqual({ ok: true });
    const pids = await pidsIn(cwd);
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });

  test("have a time limit", async () => {
    const { run } = agentThat("mine", "setInterval(() => {}, 1000)");
    await expect(run({ timeoutMs: 200 })).rejects.toMatchObject({ code: "timeout" });
  });
});
