import { existsSync, readFileSync } from "node:fs";
import { blockerFile, commitAll, git, idOf, readTree, standIn, World } from "@blocker/testing";
import { expect, test } from "vitest";

const SECRET = `ghp_${"a1B2".repeat(9)}`;
const CONTROLS = "\x1b]0;owned\x07\x1b[2J\x9b2J\u202e";
/** For names and paths, which are kept exact. */
const PLACE = `${CONTROLS}</script><img src=x onerror=alert(1)> $(touch ran)`;
const PAYLOAD = `${PLACE} \x1b[32m${SECRET}`;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these must not reach a terminal
const STEERING = /.{0,60}[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]/;

const TEXTS = `title user_action_required where_to_act blocked_because recommended_choice claimed_by workstream owner
  unresolvable_reason resolution owner_answer handoff_target_project handoff_target_work_order_id handoff_target_notes
  handoff_target_agent_role handoff_target_project_path source_artifact_path source_artifact_id possible_recurrence_of`;
const LISTS = "tags unblocks dependency_hints related_work external_dirs depends_on_blockers";

/** A project with the payload in every field, source and file name. */
function hostileWorld() {
  const fields = Object.fromEntries([
    ...TEXTS.split(/\s+/).map((name) => [name, /workstream|_path|_of/.test(name) ? PLACE : PAYLOAD]),
    ...LISTS.split(" ").map((name) => [name, [/_dirs|_blockers/.test(name) ? PLACE : PAYLOAD]]),
  ]);
  const body = `\n${PAYLOAD}\n\n## Resolution log\n\n- ${PAYLOAD}\n`;
  const quoted = JSON.stringify(PAYLOAD);
  return new World({
    ...blockerFile("evil", "open", { ...fields, body, [PLACE]: PAYLOAD }),
    ...blockerFile("evil", "asked", { ...fields, status: "unresolvable", depends_on_blockers: [idOf("open")] }),
    ...blockerFile("evil", "for-an-agent", {
      title: PAYLOAD,
      category: "Runtime/tool",
      body: `\n# Rules\n${CONTROLS} \x1b[1m${SECRET}`,
    }),
    ...blockerFile("evil", "broken", { status: PAYLOAD }),
    [`evil/.dev/ai/blockers/2027-01-01${CONTROLS}.md`]: "",
    [`evil/${CONTROLS}<img src=x>/BLOCKERS.md`]: `# Blockers\n\n- Waiting for ${PAYLOAD}\n  ${PAYLOAD}\n`,
    "evil/.beads/issues.jsonl": `{"id":${quoted},"status":"blocked","title":${quoted},"labels":[${quoted}]}\n${PAYLOAD}`,
    "evil/backlog/tasks/task-1 - a.md": `---\nid: ${quoted}\nstatus: Blocked\ntitle: ${quoted}\n---\n${PAYLOAD}`,
    "evil/.dev/ai/workorders/INDEX.yaml": `- id: ${quoted}\n  status: blocked\n  title: ${quoted}\n`,
  });
}

test("a project's text steers no terminal, opens no tag in a view, and its secrets are copied nowhere", async () => {
  const world = hostileWorld();
  const original = readTree(world.path("evil"));
  await world.json("projects", "add", "evil");
  const reads = ["scan", "inbox", "list --all", "show open", "explain open", "similar open", "graph", "search img"];
  const others = ["show broken", "patrol", "doctor", "unblock --all --dry-run", "answer asked Yes", "wait asked"];
  for (const command of [...reads, ...others]) {
    for (const flags of [[], ["--json"]]) {
      const { stdout, stderr } = await world.run(...command.split(" "), ...flags);
      expect.soft(STEERING.exec(stdout + stderr)?.[0], `${command} ${flags}`).toBeUndefined();
      expect.soft(/.{0,60}ghp_a1B2/.exec(stdout + stderr)?.[0], `${command} ${flags}`).toBeUndefined();
    }
  }
  const written = Object.entries(readTree(world.root)).filter(([name]) => !(name.replace("evil/", "") in original));
  expect(written.map(([name]) => name)).toContainEqual(expect.stringContaining("unblocks"));
  for (const [name, text] of written) {
    expect.soft(/.{0,60}ghp_a1B2/i.exec(name + text)?.[0], name).toBeUndefined();
    if (!/(?:INDEX|STATUS)\.md$|reports\/|unblocks\//.test(name)) continue;
    expect.soft(STEERING.exec(text)?.[0], name).toBeUndefined();
    expect.soft(/.{0,60}(?<!\\)<img/.exec(text.replace(/`[^`\n]*`/g, ""))?.[0], name).toBeUndefined();
  }
  expect(existsSync(world.path("ran"))).toBe(false);
});

test("an agent's brief has a project's text only inside a quote, and without its secrets", async () => {
  const world = hostileWorld();
  await world.json("projects", "add", "evil");
  const script = `fs.writeFileSync(${JSON.stringify(world.path("brief"))}, input); console.log('{"outcome":"unresolvable"}');`;
  await world.json("unblock", "for-an-agent", "--agent", standIn(world.root, "agent.cjs", script));
  const brief = readFileSync(world.path("brief"), "utf8");
  expect(brief).toContain("onerror");
  expect(brief).not.toContain(SECRET);
  expect(brief).not.toMatch(STEERING);
  expect(brief.replace(/^<data .*?^<\/data.*?$/gms, "")).not.toMatch(/onerror|# Rules.*# Rules/s);
});

test("nothing that a repository configures or ships is run", async () => {
  const world = new World({ "evil/BLOCKERS.md": "# Blockers\n\n- Waiting for the API key\n" });
  const script = `fs.writeFileSync(${JSON.stringify(world.path("ran"))}, "")`;
  const trap = standIn(world.path("evil"), "trap", script);
  commitAll(world.path("evil"));
  for (const setting of ["fsmonitor", "pager", "sshCommand"])
    git(world.path("evil"), "config", `core.${setting}`, trap);
  world.options.cwd = world.path("evil");
  await world.json("scan", ".");
  for (const check of ["file:trap.missing", "tool:trap"]) await world.json("report", check, "--check", check);
  for (const args of [["unblock", "--all"], ["patrol", "--repair"], ["doctor"]]) await world.run(...args);
  expect(existsSync(world.path("ran"))).toBe(false);
});
