import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { split } from "shlex";
import { expect, test } from "vitest";
import { blockerProgram } from "../src/program.ts";

const ROOT = join(import.meta.dirname, "../../..");
const inside = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...inside("docs").filter((name) => name.endsWith(".md")),
  ...["apps", "packages", "tools"].flatMap(inside).map((folder) => `${folder}/README.md`),
].filter((page) => existsSync(join(ROOT, page)));

const BLOCK = /^```(\w*)\n([\s\S]*?)^```/gm;
const proseOf = (page: string) => read(page).replace(BLOCK, "");
const allCommands = (command: Command): Command[] => [command, ...command.commands.flatMap(allCommands)];

/** The arguments of a line that starts with `blocker`, up to a comment, a pipe or a redirection. */
function argumentsIn(line: string): string[] {
  const words = split(line.replace(/\s+#.*| {3}.*/, "")).slice(1);
  const end = words.findIndex((word) => /^(?:\\?\||[<>]|&&)$/.test(word));
  return end < 0 ? words : words.slice(0, end);
}

/** Why the program refuses a whole line, if it does. No command is run. */
async function refusalOf(line: string): Promise<string | null> {
  const accepted = new Error();
  const program = blockerProgram().hook("preAction", () => Promise.reject(accepted));
  for (const command of allCommands(program)) command.configureOutput({ writeOut() {}, writeErr() {} });
  const args = argumentsIn(line);
  const error = await program
    .parseAsync(args.length > 0 ? args : ["inbox"], { from: "user" })
    .then(() => accepted, Object);
  return error === accepted || error.exitCode === 0 ? null : `${line}: ${error.message}`;
}

/** The same for a mention in prose, which may leave out arguments. */
function unknownIn(mention: string): string[] {
  const words = mention.split(/\s+/).slice(1);
  let command = blockerProgram();
  while (command.commands.length > 0 && /^[a-z]/.test(words[0] ?? "")) {
    const name = words.shift();
    const subcommand = command.commands.find((one) => one.name() === name);
    if (!subcommand) return [`${mention}: ${name}`];
    command = subcommand;
  }
  const { _defaultCommandName } = command as { _defaultCommandName?: string };
  command = command.commands.find((one) => one.name() === _defaultCommandName) ?? command;
  const help = command.createHelp();
  const known = [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)].map(({ long }) => long);
  const options = mention.split(" -- ")[0]?.match(/(?<![\w-])--[a-z-]+/g) ?? [];
  return options.filter((option) => !known.includes(option)).map((option) => `${mention}: ${option}`);
}

async function refusals(lines: string[]): Promise<string[]> {
  return (await Promise.all(lines.map(refusalOf))).filter((refusal) => refusal !== null);
}

test("the checks themselves refuse a wrong command, option or argument", async () => {
  expect(await refusals(["blocker lst", "blocker list --al", "blocker resolve x", "blocker list"])).toHaveLength(3);
  expect(["blocker patrol wav", "blocker wait --every", "blocker wait"].flatMap(unknownIn)).toHaveLength(2);
});

test("every line of a shell block is a command that the program takes", async () => {
  const lines = PAGES.flatMap((page) => [...read(page).matchAll(BLOCK)])
    .filter(([, language]) => language === "sh" || language === "console")
    .flatMap(([, , code]) => code.replaceAll("\\\n", "").match(/(?<=^(?:\$ )?)blocker(?: .*)?$/gm) ?? []);
  expect(lines.length).toBeGreaterThan(50);
  expect(await refusals(lines)).toEqual([]);
});

test("so is every example in the help", async () => {
  let help = "";
  for (const command of allCommands(blockerProgram())) {
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  }
  const lines = help.match(/(?<=^ {2})blocker(?: .*)?$/gm) ?? [];
  expect(lines.length).toBeGreaterThan(50);
  expect(await refusals(lines)).toEqual([]);
});

test("every command and option that the prose names exists", () => {
  const mentions = PAGES.flatMap((page) => proseOf(page).match(/(?<=`)blocker [^`]+(?=`)/g) ?? []);
  expect(mentions.length).toBeGreaterThan(50);
  expect(mentions.flatMap(unknownIn)).toEqual([]);
});

test("the reference names every command", () => {
  const named = new Set(
    read("docs/commands.md")
      .match(/`[^`]+`/g)
      ?.join(" ")
      .match(/[a-z-]+/g),
  );
  const names = allCommands(blockerProgram()).map((command) => command.name());
  expect(names.filter((name) => !named.has(name))).toEqual(["__complete"]);
});

test("every relative link leads to a file, and to a heading in it", () => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = PAGES.flatMap((page) =>
    (proseOf(page).match(/(?<=\]\()(?!\w+:)[^\s)]+/g) ?? []).flatMap((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      const leads =
        existsSync(join(ROOT, target)) &&
        (!anchor ||
          proseOf(target)
            .match(/(?<=^#+ ).*/gm)
            ?.map(anchorOf)
            .includes(anchor));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
