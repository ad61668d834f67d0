import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { describeExit, type ProcessOptions, runProcess } from "@blocker/agent";
import { BlockerError, isRecord } from "@blocker/schema";
import { realPath } from "@blocker/store";
import { argumentList, field, invalid, mapField, textField } from "../fields.ts";
import { type MemoryPaths, readSettings } from "../home.ts";
import { statedIn } from "./stated.ts";

/** A place that the owner has approved for one project's new secrets: a file, or a command that reads stdin. */
export type Destination = { name: string; project: string } & ({ file: string } | { command: string[] });

const EXAMPLE = "Write it as `shop-key: { project: /code/shop, file: /vault/shop.key }`, or with a `command` list.";

export function readDestinations(paths: MemoryPaths): Destination[] {
  return readSettings(paths.destinations, (fields) =>
    Object.entries(mapField(fields, "destinations")).map(([name, value]) => {
      const entry = isRecord(value) ? value : {};
      const [project, file, command] = [textField(entry, "project"), textField(entry, "file"), field(entry, "command")];
      if (!project || !isAbsolute(project) || (file ? !isAbsolute(file) || command : !command)) {
        throw invalid(`"${name}" needs a project, and either a file or a command. Paths must be whole.`, EXAMPLE);
      }
      return { name, project: realPath(project), ...(file ? { file } : { command: argumentList(command) }) };
    }),
  );
}

/** The one that a blocker names, else its project's only one. It can never name another project's. */
export function destinationFor(all: readonly Destination[], projectPath: string, body: string): Destination | null {
  const [wanted] = statedIn(body, "Secret destination");
  const own = all.filter(({ name, project }) => project === projectPath && name === (wanted ?? name));
  return own.length === 1 ? (own[0] ?? null) : null;
}

export async function installSecret(destination: Destination, secret: string, options: ProcessOptions): Promise<void> {
  if ("file" in destination) return writePrivately(destination.file, `${secret}\n`);
  const secrets = [secret, ...(options.secrets ?? [])];
  const result = await runProcess(destination.command, { ...options, input: secret, secrets });
  if (result.code !== 0) throw new BlockerError("failed", describeExit(`The destination ${destination.name}`, result));
}

/** The file is private from its first byte, whatever the one that it replaces allowed. */
function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
