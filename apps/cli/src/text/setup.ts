import { relative } from "node:path";
import type { FileChange, SetupResult } from "@blocker/integrations";
import { shellWord, withoutControls } from "@blocker/schema";
import { command, heading, paragraph, sections, shortPath, style } from "@blocker/terminal";

const PARTS = { server: "the MCP server", hooks: "the hooks", instructions: "the section on being blocked" };
const DONE = { create: "Created", update: "Changed", delete: "Deleted" };
const PLANNED = { create: "Would create", update: "Would change", delete: "Would delete" };

/** `verbatim` has the changes with the indentation of their lines. */
export function setupText(result: SetupResult, verbatim: readonly FileChange[]): string {
  const { agent, title, root, changes, dry_run: isDry, command: words, registered, next_step } = result;
  const place = `${title} in ${shortPath(root)}`;
  if (changes.length === 0 && !registered)
    return `${place} is ${words ? "set up already" : "not set up"}. Nothing was changed.`;

  const lines = changes.map(({ action, path, part }) => {
    return `${(isDry ? PLANNED : DONE)[action]} ${style.bold(relative(root, path))} ${style.dim(`(${PARTS[part]})`)}`;
  });
  const registration = registered && `${isDry ? "Would register" : "Registered"} the project`;
  if (isDry) {
    const diffs = verbatim.map(({ diff }, index) => [lines[index], ...diff.map(diffLine)].join("\n"));
    return sections(...diffs, registration, "Nothing was written. Run it again without --dry-run.");
  }
  const hasLocalPaths = words && words[0] !== "blocker" && changes.some(({ part }) => part !== "instructions");
  return sections(
    [heading(`${words ? "Connected" : "Disconnected"} ${place}`), ...lines, registration].filter(Boolean).join("\n  "),
    words && `The hooks run: ${words.map(shellWord).join(" ")}`,
    hasLocalPaths &&
      paragraph("The settings hold this machine's paths, so do not commit them; --share writes ones for a team."),
    next_step && `${paragraph(next_step)}\nTo undo this: ${command(`setup ${agent} --remove`)}`,
  );
}

function diffLine(line: string): string {
  const paint = line.startsWith("+") ? style.green : line.startsWith("-") ? style.red : style.dim;
  return `  ${paint(withoutControls(line))}`;
}
