import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { commandWords, findProgram } from "@blocker/agent";
import { BlockerError, oneLine, redactSecrets, shellWord } from "@blocker/schema";

export type Channel = { command: [string, ...string[]] } | { webhook: string };
export type Environment = Record<string, string | undefined>;

const STARTS_AS_URL = /^\s*\w{1,20}:\/\//;
const WEB_SCHEME = /^https?:$/;
const URLS = /\b[a-z][a-z\d+.-]{1,20}:\/\/[^\s"']+/gi;

/** The channel that the owner typed: a URL, a command in one string, or a program and its arguments. */
export function channelFrom(words: readonly string[], cwd: string): Channel {
  const [first = ""] = words;
  if (first.trim() === "") throw new BlockerError("usage", "The channel is empty.", "Give a command or a URL.");
  if (STARTS_AS_URL.test(first)) {
    const fault = words.length > 1 ? "takes no arguments" : webhookFault(first);
    if (fault) throw new BlockerError("usage", `The webhook ${fault}.`);
    return { webhook: first.trim() };
  }
  const isWholeLine = words.length === 1 && !existsSync(resolve(cwd, first));
  return { command: commandWords(isWholeLine ? first : words.map(shellWord).join(" "), cwd) };
}

/** What is wrong with a webhook's URL, in words that do not repeat it. */
export function webhookFault(text: string): string | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !WEB_SCHEME.test(url.protocol)) return "must be a URL that starts with https:// or http://";
  return url.username || url.password ? "cannot have a user name or password in its URL" : null;
}

/** The program is not named, since it may be a webhook's URL that lost its start. */
export function requireProgram(channel: Channel, home: string, env: Environment): void {
  if (!("command" in channel)) return;
  const [program] = channel.command;
  if (findProgram(/[/\\]/.test(program) ? resolve(home, program) : program, env)) return;
  throw new BlockerError(
    "not_found",
    "The notice command's program was not found, or cannot be run.",
    "Give an installed program, its whole path, or a URL that starts with https://.",
  );
}

/** The channel as it may be shown. */
export function describeChannel(channel: Channel): string {
  return "webhook" in channel ? siteOf(channel.webhook) : withoutSecrets(channel.command.map(shellWord).join(" "));
}

/** Any URL may be a webhook's, also among a command's arguments or in its output. */
export function withoutSecrets(text: string): string {
  return oneLine(redactSecrets(text.replace(URLS, siteOf)));
}

function siteOf(address: string): string {
  if (!URL.canParse(address)) return "…";
  const { protocol, host, pathname, search } = new URL(address);
  // Tools that take addresses such as `slack://TOKEN/CHANNEL` put the secret first.
  if (!WEB_SCHEME.test(protocol)) return `${protocol}//…`;
  // With no path, the secret is in the host's name.
  return `${protocol}//${pathname === "/" && !search ? host.replace(/^[^.]+/, "…") : host}/…`;
}
