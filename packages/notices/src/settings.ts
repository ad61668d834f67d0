import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BlockerError, messageOf } from "@blocker/schema";
import { type HomePaths, hasNoticeChannel, homeTarget, readOptional, writeDurably } from "@blocker/store";
import { parseDocument, stringify } from "yaml";
import { type Channel, webhookFault } from "./channel.ts";
import { forgetAll, withLedgerLock } from "./ledger.ts";

const PRIVATE = 0o600;
const HEADER = `# Where Blocker sends notices. Keep one of:
#   command: [program, argument, ...]   gets each notice on its stdin, with no shell
#   webhook: https://...                gets it as a JSON POST
`;

/** Null when none is set. No error quotes the file, which may hold a secret. */
export function readChannel({ noticeSettings: path }: HomePaths): Channel | null {
  try {
    const text = readOptional(path);
    return text === null ? null : parseChannel(text);
  } catch (error) {
    throw new BlockerError(
      "invalid_file",
      `${path} cannot be used. ${messageOf(error)}`,
      "Mend it, or run `blocker notices set` or `blocker notices off`.",
    );
  }
}

export function saveChannel(paths: HomePaths, channel: Channel): Promise<void> {
  const ignoreFile = join(paths.notices, ".gitignore");
  mkdirSync(dirname(paths.notices), { recursive: true });
  mkdirSync(paths.notices, { recursive: true, mode: 0o700 });
  // The home may lie in a repository of dotfiles.
  if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, "*\n");
  return withLedgerLock(paths, async () => {
    const [path, text] = [homeTarget(paths.noticeSettings), HEADER + stringify(channel, { lineWidth: 0 })];
    if (!hasNoticeChannel(paths)) {
      forgetAll(paths);
      return writeFileSync(path, text, { mode: PRIVATE, flush: true });
    }
    // The new file takes the mode of the one that it replaces, before any text is written.
    chmodSync(path, PRIVATE);
    await writeDurably(path, text);
  });
}

export async function removeChannel(paths: HomePaths): Promise<void> {
  if (!hasNoticeChannel(paths)) return;
  await withLedgerLock(paths, async () => {
    rmSync(paths.noticeSettings, { force: true });
    forgetAll(paths);
  });
}

function parseChannel(text: string): Channel {
  // Every value is text, so an argument such as 007 stays as typed.
  const document = parseDocument(text, { schema: "failsafe", logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Error(`Line ${error.linePos?.[0].line ?? 1} is not valid YAML.`);
  const [entry, ...others] = Object.entries<unknown>(document.toJS() ?? {});
  const [key, value] = [entry?.[0].toLowerCase(), entry?.[1]];
  if (others.length > 0 || (key !== "command" && key !== "webhook"))
    throw new Error("It must have one key: `command` or `webhook`.");
  if (key === "webhook") {
    const webhook = typeof value === "string" ? value.trim() : "";
    const fault = webhookFault(webhook);
    if (fault) throw new Error(`The webhook ${fault}.`);
    return { webhook };
  }
  if (Array.isArray(value) && value[0] && value.every((word) => typeof word === "string"))
    return { command: [value[0], ...value.slice(1)] };
  throw new Error("The command must be a list of words, such as [mail, -s, Blocker, ada], since no shell runs it.");
}
