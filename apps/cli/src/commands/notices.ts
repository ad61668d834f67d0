import type { NoticeSettings } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { catalogFor, define, reply } from "@blocker/terminal";
import type { Command } from "commander";

export function addNoticeCommands(program: Command): void {
  const notices = define(program, "notices", {
    summary: "Be told, by a command or a webhook, when something needs you",
    examples: ["notices", "notices set -- mail -s Blocker ada@example.com", "notices test"],
  });

  define(notices, "show", { summary: "Show where notices go", examples: ["notices show"] }, { isDefault: true })
    // The usual error would repeat the word, which may be a webhook's URL.
    .allowExcessArguments()
    .action(async (_, command: Command) => {
      if (command.args.length > 0) throw new BlockerError("usage", "The commands are show, set, test and off.");
      await replyWith(command, await catalogFor(command).notices());
    });

  define(notices, "set <url|command...>", {
    summary: "Send notices to a webhook, or to a command's stdin",
    details: "Put -- before a command. With -, the URL is read from stdin. What needs you already goes out at once.",
    examples: [
      "notices set https://hooks.example.com/T0/B0",
      "notices set - < webhook.txt",
      "notices set -- mail -s Blocker ada@example.com",
    ],
  }).action(async (typed: string[], _, command: Command) => {
    const words = typed.join() === "-" ? [await readStdin()] : typed;
    await replyWith(command, await catalogFor(command).setNotices(words));
  });

  define(notices, "test", { summary: "Send a trial notice", examples: ["notices test"] }).action(
    async (_, command: Command) => replyWith(command, await catalogFor(command).testNotices(), "Sent a test notice."),
  );

  define(notices, "off", { summary: "Stop notices, and forget the channel", examples: ["notices off"] }).action(
    async (_, command: Command) => replyWith(command, await catalogFor(command).stopNotices()),
  );
}

async function readStdin(): Promise<string> {
  return (await (await import("node:stream/consumers")).text(process.stdin)).trim();
}

function replyWith(command: Command, settings: NoticeSettings, done?: string): Promise<void> {
  return reply(command, settings, async (safe) => (await import("../text/notices.ts")).noticesText(safe, done));
}
