import { type Catalog, type CatalogOptions, openCatalog } from "@blocker/catalog";
import { oneLine } from "@blocker/schema";
import type { Command } from "commander";
import { warn } from "./failure.ts";
import { toJson } from "./json.ts";
import { print, printForProgram } from "./stdout.ts";

/** A long list is written in parts of this many items, so that its text is never in memory whole. */
const ITEMS_PER_WRITE = 200;

export function catalogOptions(command: Command): CatalogOptions {
  const { home, now } = command.optsWithGlobals<{ home?: string; now?: string }>();
  return { home, now, watch: false };
}

export function catalogFor(command: Command): Catalog {
  return openCatalog(catalogOptions(command));
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals().json === true;
}

/** Prints a result as JSON, or as the text that `describe` makes of its printable copy. Its `warnings` go to stderr. */
export async function reply<T extends object>(
  command: Command,
  result: T,
  describe: (result: T) => string | Promise<string>,
): Promise<void> {
  const { warnings = [] } = result as { warnings?: string[] };
  for (const warning of warnings) warn(warning);
  if (wantsJson(command)) return printJson(result);
  const text = await describe(printable(result));
  if (text) await print(`${text}\n`);
}

/** A copy in which every string is one line with no control characters, so that no project can steer the terminal. */
export function printable<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? oneLine(part) : part));
}

async function printJson(result: object): Promise<void> {
  let text = "{";
  const entries = Object.entries(result).filter(([, value]) => value !== undefined);
  for (const [index, [key, value]] of entries.entries()) {
    text += `${index > 0 ? "," : ""}${toJson(key)}:`;
    if (!Array.isArray(value) || value.length <= ITEMS_PER_WRITE) {
      text += toJson(value);
      continue;
    }
    for (let start = 0; start < value.length; start += ITEMS_PER_WRITE) {
      await printForProgram(
        text + (start > 0 ? "," : "[") + toJson(value.slice(start, start + ITEMS_PER_WRITE)).slice(1, -1),
      );
      text = "";
    }
    text = "]";
  }
  await printForProgram(`${text}}\n`);
}
