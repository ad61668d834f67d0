import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileNameOf } from "@blocker/schema";
import { type Tree, tempFolder } from "./folders.ts";
import { type CliOptions, type CliResult, runCli, startCli } from "./run-cli.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever a command printed
type Json = any;

/** A scratch user with projects, who runs the built commands. */
export class World {
  readonly root: string;
  /** Blocker's home. */
  readonly home: string;
  /** Applies to every later command. */
  readonly options: CliOptions;

  constructor(tree: Tree = {}) {
    this.root = tempFolder(tree);
    this.home = this.path(".agents");
    this.options = { home: this.root, env: {} };
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  /** Makes an empty folder. */
  folder(name: string): string {
    mkdirSync(this.path(name), { recursive: true });
    return this.path(name);
  }

  /** Fixes the date of later commands. */
  at(time: string): this {
    this.options.env = { ...this.options.env, BLOCKER_NOW: time };
    return this;
  }

  run(...args: string[]): Promise<CliResult> {
    return runCli(args, this.options);
  }

  start(...args: string[]): ReturnType<typeof startCli> {
    return startCli(args, this.options);
  }

  /** The JSON reply of a command that must succeed. */
  async json(...args: string[]): Promise<Json> {
    const { code, stdout, stderr } = await this.run(...args, "--json");
    if (code !== 0) throw new Error(`blocker ${args.join(" ")} exited ${code}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  /** The error of a command that must fail, with its exit code. */
  async failure(...args: string[]): Promise<{ exit: number | null; code: string; message: string; hint: string }> {
    const { code, stdout } = await this.run(...args, "--json");
    if (code === 0) throw new Error(`blocker ${args.join(" ")} succeeded: ${stdout}`);
    return { exit: code, ...JSON.parse(stdout).error };
  }
}

/** The ID that `blockerFile` gives a slug. */
export function idOf(slug: string): string {
  return `BLK-2027-01-01-00-00-00Z-${slug}`;
}

/** A hand-written blocker file in a project, as one entry of a tree. */
export function blockerFile(
  project: string,
  slug: string,
  fields: Record<string, unknown> = {},
): Record<string, string> {
  const { title = slug.replaceAll("-", " "), body = "", ...rest } = fields;
  const frontMatter = { type: "blocker-bundle", id: idOf(slug), status: "idle", ...rest };
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  const path = `${project}/.dev/ai/blockers/${fileNameOf(String(frontMatter.id))}`;
  return { [path]: `---\n${lines.join("")}---\n\n# Blocker: ${title}\n${body}` };
}
