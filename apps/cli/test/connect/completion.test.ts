import { execFileSync } from "node:child_process";
import { binOf, scrubbedEnv, World } from "@blocker/testing";
import { expect, test } from "vitest";

/** What bash offers at the end of `line`, through the function that the script registers. */
function offeredByBash(line: string): string[] {
  const script = `
    blocker() { "$NODE" "$BIN" "$@"; }
    eval "$(blocker completion bash)"
    COMP_WORDS=(blocker "$@"); COMP_CWORD=$#
    $(complete -p blocker | sed -E 's/.*-F ([^ ]+).*/\\1/')
    printf '%s\\n' "\${COMPREPLY[@]}"`;
  const env = { ...scrubbedEnv(new World().root), NODE: process.execPath, BIN: binOf() };
  const output = execFileSync("bash", ["--norc", "-c", script, "bash", ...line.split(" ")], { env, encoding: "utf8" });
  return output.split("\n").filter(Boolean);
}

test.each([
  ["sc", ["scan"]],
  ["help sc", ["scan"]],
  ["--json --home scan sc", ["scan"]],
  ["--home = scan sc", ["scan"]],
  ["projects workstream-r", ["workstream-remove"]],
  ["scan shop --d", ["--dry-run"]],
  ["list --js", ["--json"]],
  ["--vers", ["--version"]],
  ["completion ", ["bash", "zsh", "fish"]],
  ["setup c", ["claude", "codex"]],
  ["graph --format m", ["mermaid"]],
  ["scan ", []],
  ["--home ", []],
  ["__", []],
])("bash completes `blocker %s`", (line, expected) => {
  expect(offeredByBash(line)).toEqual(expected);
});

test("another shell is refused, with those that are known", async () => {
  expect(await new World().failure("completion", "tcsh")).toMatchObject({
    exit: 2,
    message: expect.stringContaining("bash, zsh, fish"),
  });
});
