import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { contextOf } from "@blocker/catalog";
import { commitAll, git, readTree, type Tree, tempFolder, writeTree } from "@blocker/testing";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { type SetupOptions, setUpAgent } from "../src/index.ts";

const PROGRAM = ["/opt/node", "/my code/blocker.cjs"];
const OWN_HOOK = '{ "hooks": { "Stop": [ { "hooks": [ { "type": "command", "command": "say done" } ] } ] } }';

function project(tree: Tree = {}) {
  const [root, home] = [tempFolder(tree), tempFolder()];
  const setUp = (agent: string, options: Partial<SetupOptions> = {}, cwd = root) =>
    setUpAgent(contextOf({ home, cwd, env: {} }), { agent, program: PROGRAM, ...options });
  return { root, home, setUp, read: (name: string) => readFileSync(join(root, name), "utf8") };
}

const STARTS: Record<string, Tree> = {
  "no files": {},
  "empty files": {
    ".mcp.json": "",
    ".codex/hooks.json": "\n",
    ".codex/config.toml": "",
    "CLAUDE.md": "",
    "AGENTS.md": "",
  },
  "empty containers": {
    ".mcp.json": '{ "mcpServers": { } }',
    ".claude/settings.local.json": "{}\n",
    ".codex/hooks.json": '{\n  "hooks": {\n    "Stop": []\n  }\n}\n',
  },
  "their own settings": {
    ".mcp.json": '{\n    // ours\n    "mcpServers": {\n        "db": {"command": "db"}, // keep\n    },\n}',
    ".claude/settings.local.json": OWN_HOOK,
    ".claude/settings.json": OWN_HOOK,
    ".codex/hooks.json": OWN_HOOK,
    ".codex/config.toml": 'model = "m" # why\n\n[mcp_servers.db]\ncommand = "db"',
    "CLAUDE.md": "# Rules\n\nBe brief.",
    "AGENTS.md": "# Rules\n\n\n",
  },
  "old Mac line ends": { "CLAUDE.md": "# Rules\r", "AGENTS.md": "# Rules\r\rBe brief.\r" },
  "files from Windows": {
    ".mcp.json": '\ufeff{\r\n\t"other": "é"\r\n}\r\n',
    ".codex/config.toml": '\ufeffmodel = "m"\r\n',
    "CLAUDE.md": "\ufeff# Rules\r\n",
    "AGENTS.md": "\ufeff",
  },
};

describe.each(["claude", "codex"])("%s", (agent) => {
  test.each(Object.keys(STARTS))(
    "with %s, a second run does nothing and --remove restores the bytes",
    async (start) => {
      const { root, setUp } = project(STARTS[start]);
      const [before, names] = [readTree(root), readdirSync(root)];
      expect((await setUp(agent)).changes.map(({ part }) => part)).toEqual(["server", "hooks", "instructions"]);
      const after = readTree(root);
      expect(await setUp(agent)).toMatchObject({ changes: [], registered: false });
      expect(readTree(root)).toEqual(after);
      await setUp(agent, { program: ["/new/node", "/moved/blocker.cjs"] });
      expect(JSON.stringify(readTree(root))).not.toContain("/opt/node");
      await setUp(agent, { remove: true });
      expect([readTree(root), readdirSync(root)]).toEqual([before, names]);
      expect((await setUp(agent, { remove: true })).changes).toEqual([]);
    },
  );

  test("a dry run names the lines and writes nothing", async () => {
    const { root, home, setUp } = project();
    const { changes } = await setUp(agent, { dryRun: true });
    expect(changes[2]?.diff).toContain("+## When you are blocked");
    expect([readTree(root), readTree(home)]).toEqual([{}, {}]);
  });
});

test("Claude Code gets a server and hooks beside its own", async () => {
  const { home, setUp, read } = project(STARTS["their own settings"]);
  await setUp("claude");
  expect(parseJson(read(".mcp.json")).mcpServers).toEqual({
    db: { command: "db" },
    blocker: { command: "/opt/node", args: ["/my code/blocker.cjs", "mcp", "--home", home] },
  });
  const command = `/opt/node '/my code/blocker.cjs' hook --home ${home}`;
  expect(JSON.parse(read(".claude/settings.local.json")).hooks.Stop).toEqual([
    { hooks: [{ type: "command", command: "say done" }] },
    { hooks: [{ type: "command", command, timeout: 5 }] },
  ]);
  expect(read(".claude/settings.json")).toBe(OWN_HOOK);
});

test("Codex gets a server, and only events that it has", async () => {
  const { home, setUp, read } = project(STARTS["their own settings"]);
  await setUp("codex");
  expect(parseToml(read(".codex/config.toml"))).toMatchObject({
    model: "m",
    mcp_servers: { db: { command: "db" }, blocker: { args: ["/my code/blocker.cjs", "mcp", "--home", home] } },
  });
  expect(
    Object.keys(JSON.parse(read(".codex/hooks.json")).hooks)
      .sort()
      .join(),
  ).toBe("PermissionRequest,PostToolUse,SessionEnd,SessionStart,Stop,SubagentStop,UserPromptSubmit");
});

test("--share moves the hooks to the committed file, with no path to the program", async () => {
  const { root, setUp } = project();
  await setUp("claude");
  await setUp("claude", { share: true });
  const files = readTree(root);
  expect(Object.keys(files).sort()).toEqual([".claude/settings.json", ".mcp.json", "CLAUDE.md"]);
  expect(JSON.stringify(files)).not.toContain("blocker.cjs");
});

test("a hook that lists its arguments is ours too: it is updated in its own form, not doubled, and removed", async () => {
  const handler = { type: "command", command: "C:\\npm\\blocker.cmd", args: ["hook"] };
  const settings = ".claude/settings.local.json";
  const { root, setUp, read } = project({ [settings]: JSON.stringify({ hooks: { Stop: [{ hooks: [handler] }] } }) });
  await setUp("claude");
  const args = [PROGRAM[1], "hook", "--home", expect.any(String)];
  expect(JSON.parse(read(settings)).hooks.Stop).toEqual([{ hooks: [{ ...handler, command: PROGRAM[0], args }] }]);
  expect((await setUp("claude")).changes).toEqual([]);
  await setUp("claude", { remove: true });
  expect(readTree(root)).toEqual({});
});

test("edits made after setup survive its removal", async () => {
  const { root, setUp, read } = project({ ".mcp.json": '{"mcpServers":{}}' });
  await setUp("claude");
  const { mcpServers } = JSON.parse(read(".mcp.json"));
  writeTree(root, {
    ".mcp.json": JSON.stringify({ mcpServers: { ...mcpServers, db: { command: "db" } } }),
    "CLAUDE.md": `# Top\n\n${read("CLAUDE.md")}\nMore.\n`,
  });
  await setUp("claude", { remove: true });
  expect(readTree(root)).toEqual({
    ".mcp.json": '{"mcpServers":{"db":{"command":"db"}}}',
    "CLAUDE.md": "# Top\n\nMore.\n",
  });
});

test.each([
  ["claude", ".mcp.json", '{\n"a": 1\n"b": 2}', "comma expected on line 3"],
  ["claude", ".mcp.json", "[]", "no JSON object"],
  ["claude", ".mcp.json", '{"mcpServers": {}, "mcpServers": {}}', "twice"],
  ["claude", ".mcp.json", '{"mcpServers": {"blocker": {"command": "adblock"}}}', "did not write"],
  ["claude", ".mcp.json", `{"a":${"[".repeat(200_000)}`, "cannot be used"],
  ["claude", ".claude/settings.json", "{", "not valid JSON"],
  ["claude", ".claude/settings.local.json", '{"hooks": []}', "not an object"],
  ["claude", ".claude/settings.local.json", '{"hooks": {"Stop": {}}}', "not an array"],
  ["claude", "CLAUDE.md", "<!-- blocker:start -->\nmine\n", "blocker:end"],
  ["codex", ".codex/config.toml", "a = 1\nb = \n", "line 2"],
  ["codex", ".codex/config.toml", '[mcp_servers.blocker]\ncommand = "x"\n', "did not write"],
  ["codex", "AGENTS.md", Buffer.from("\ufeff# Rules", "utf16le"), "not UTF-8"],
])("%s refuses a bad %s and changes nothing (%#)", async (agent, name, text, cause) => {
  const { root, setUp } = project({ [name]: text });
  const before = readTree(root);
  const error = await setUp(agent).catch((thrown) => thrown);
  expect(error.message).toContain(join(root, name));
  expect(error.message).toContain(cause);
  expect(readTree(root)).toEqual(before);
});

test("a table that landed inside the TOML block is never deleted with it", async () => {
  const { root, setUp, read } = project();
  await setUp("codex");
  writeTree(root, { ".codex/config.toml": read(".codex/config.toml").replace("# blocker:end", "[tui]\na = 1\n$&") });
  await expect(setUp("codex", { remove: true })).rejects.toThrow("Other settings lie inside");
});

test("a linked CLAUDE.md stays a link, and its section stays while either agent uses it", async () => {
  const { root, setUp, read } = project({ "AGENTS.md": "# Rules\n" });
  symlinkSync("AGENTS.md", join(root, "CLAUDE.md"));
  await setUp("claude");
  await setUp("codex");
  await setUp("claude", { remove: true });
  expect(read("AGENTS.md").match(/When you are blocked/g)).toHaveLength(1);
  await setUp("codex", { remove: true });
  expect(read("AGENTS.md")).toBe("# Rules\n");
  expect(lstatSync(join(root, "CLAUDE.md")).isSymbolicLink()).toBe(true);
});

test("nothing is written through a link that leaves the project", async () => {
  const outside = tempFolder({ "CLAUDE.md": "mine" });
  const { root, setUp } = project();
  symlinkSync(join(outside, "CLAUDE.md"), join(root, "CLAUDE.md"));
  symlinkSync(outside, join(root, ".codex"));
  expect((await setUp("claude")).warnings).toEqual([expect.stringContaining("CLAUDE.md is reached by a link")]);
  await expect(setUp("codex")).rejects.toThrow("reached by a link");
  expect(readTree(outside)).toEqual({ "CLAUDE.md": "mine" });
});

test("instructions go where the agent reads them, and hide none", async () => {
  const { setUp, read } = project({ "AGENTS.md": "a\n", "AGENTS.override.md": "b\n" });
  await setUp("claude");
  await setUp("codex");
  expect(read("CLAUDE.md")).toContain("\n@AGENTS.md\n");
  expect(read("AGENTS.override.md")).toContain("When you are blocked");
  expect(read("AGENTS.md")).toBe("a\n");
  expect((await setUp("claude")).changes).toEqual([]);
});

test("from a worktree's subfolder, the settings go to that worktree's top", async () => {
  const { root, setUp } = project({ "src/a.txt": "" });
  commitAll(root);
  const worktree = join(tempFolder(), "tree");
  git(root, "worktree", "add", "--quiet", worktree);
  expect((await setUp("claude", {}, join(worktree, "src"))).root).toBe(worktree);
  expect(git(root, "status", "--short")).toBe("");
});

test("a secret beside our entry is neither shown nor kept in the home", async () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const { home, setUp } = project({ ".mcp.json": `{"env":"${secret}","mcpServers":{}}` });
  expect(JSON.stringify([await setUp("claude"), readTree(home)])).not.toContain(secret);
});

test("a further clone of a registered project is registered too, so that its hook is heard", async () => {
  const { root, setUp } = project({ "a.txt": "" });
  commitAll(root);
  const clone = join(tempFolder(), "clone");
  git(root, "clone", "--quiet", root, clone);
  await setUp("claude");
  expect(await setUp("claude", {}, clone)).toMatchObject({ root: clone, registered: true });
  expect((await setUp("claude", {}, clone)).registered).toBe(false);
});
