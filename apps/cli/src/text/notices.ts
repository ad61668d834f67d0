import type { NoticeSettings } from "@blocker/catalog";
import { plural } from "@blocker/schema";
import { command, problemsText, sections, shortPath, style } from "@blocker/terminal";

export function noticesText({ channel, path, notified, problems }: NoticeSettings, done?: string): string {
  if (!channel) return `Notices are off. To be told when something needs you: ${command("notices set <url|command>")}`;
  const lines = [
    `Notices go to the ${channel.kind} ${style.bold(channel.target)}`,
    style.dim(`It is set in ${shortPath(path)}`),
    done,
    notified.length > 0 && `Sent a notice of what needs you already: ${plural(notified.length, "blocker")}.`,
    !done && `Try it: ${command("notices test")}`,
  ];
  return sections(lines.filter(Boolean).join("\n"), problemsText(problems));
}
