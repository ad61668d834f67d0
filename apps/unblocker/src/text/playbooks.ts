import type { Playbook } from "@blocker/playbooks";
import { plural, withoutControls } from "@blocker/schema";
import { command, problemsText, sections, shortPath, style, table } from "@blocker/terminal";
import type { PlaybookList } from "../playbooks.ts";

export function listText({ playbooks, folder, problems }: PlaybookList): string {
  const rows = playbooks.map(({ file, path, service, confidence, run }) => [
    file.replace(/\.md$/i, ""),
    service ?? "any",
    confidence,
    run.length > 0 ? `runs ${plural(run.length, "command")}` : path ? "guide" : "starter guide",
  ]);
  return sections(
    table(["Playbook", "Service", "Confidence", "Kind"], rows),
    problemsText(problems),
    `Read one with ${command("playbooks show <name>")}, or start one with ${command("playbooks new <name>")}\nYours are in ${shortPath(folder)}`,
  );
}

export function showText({ playbook: { text, path, file } }: { playbook: Playbook }): string {
  const place = path ? shortPath(path) : `This is a starter. A file named ${file} among your playbooks replaces it.`;
  return `${withoutControls(text).trimEnd()}\n\n${style.dim(withoutControls(place))}\n`;
}

export function newText({ playbook: { path, file } }: { playbook: Playbook }): string {
  return `${style.green("Wrote")} ${shortPath(path ?? file)}\nFill it in, and then see what it would do with ${command("unblock --all --dry-run")}`;
}
