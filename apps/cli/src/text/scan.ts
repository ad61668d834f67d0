import { agentText, changesText, type ScanResult } from "@blocker/cataloger";
import { distinctProblems } from "@blocker/schema";
import { catalogFor, fields, printable, sections, shortPath } from "@blocker/terminal";
import type { Command } from "commander";
import { INBOX_SCREENFUL } from "../commands/browse.ts";
import { inboxBody } from "./inbox.ts";

/** What the scan changed, and then the inbox, which is what it was run for. */
export async function scanText(result: ScanResult, command: Command): Promise<string> {
  const catalog = catalogFor(command);
  const inbox = printable(await catalog.inbox({ limit: INBOX_SCREENFUL }));
  const { files, problems } = result;
  return sections(
    `Scanned ${changesText(result)}.`,
    agentText(result),
    inboxBody({ ...inbox, problems: distinctProblems([...problems, ...inbox.problems]) }, catalog.context.now()),
    files &&
      fields(
        [
          ["Dashboard", shortPath(files.dashboard)],
          ["Report", shortPath(files.report)],
        ],
        0,
      ),
  );
}
