import { basename } from "node:path";
import { describeExit, runProcess, secretsIn } from "@blocker/agent";
import { BlockerError, messageOf, redactSecrets, withoutControls } from "@blocker/schema";
import { type Channel, describeChannel, type Environment, requireProgram, withoutSecrets } from "./channel.ts";
import { SEND_TIMEOUT_MS } from "./limits.ts";

/** After these a chat would read a mention, as in `@here` or `<!channel>`, or a link that hides its target. */
const MARKUP_STARTS = /(?<![\p{L}\p{N}])@(?=\S)|<(?=[!@#])|\](?=\()/gu;
const ZERO_WIDTH_SPACE = "\u200b";

export interface SendOptions {
  /** Where a command runs, so that no project's files are at hand. */
  home: string;
  env: Environment;
  timeoutMs?: number;
}

/** Delivers one notice, or rejects with a message that shows no secret. */
export async function send(channel: Channel, notice: string, options: SendOptions): Promise<void> {
  const { home, env, timeoutMs = SEND_TIMEOUT_MS } = options;
  const text = redactSecrets(withoutControls(notice)).replace(MARKUP_STARTS, `$&${ZERO_WIDTH_SPACE}`);
  if ("webhook" in channel) return post(channel.webhook, text, timeoutMs);
  requireProgram(channel, home, env);
  const { command } = channel;
  const secrets = [...secretsIn(env), ...command.filter((word) => word.includes("://"))];
  // `mail` may exit while its child is still delivering.
  const result = await runProcess(command, { cwd: home, env, input: `${text}\n`, timeoutMs, secrets, mayLinger: true });
  if (result.code === 0) return;
  const output = { ...result, stdout: withoutSecrets(result.stdout), stderr: withoutSecrets(result.stderr) };
  throw new BlockerError("failed", describeExit(basename(command[0]), output));
}

async function post(webhook: string, text: string, timeoutMs: number): Promise<void> {
  const site = describeChannel({ webhook });
  const signal = AbortSignal.timeout(timeoutMs);
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const { ok, status, body } = await fetch(webhook, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ text: escaped, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
    redirect: "manual",
    signal,
  }).catch((error) => {
    if (signal.aborted) throw new BlockerError("timeout", `${site} did not answer within ${timeoutMs / 1000} seconds.`);
    const cause = error.cause?.code ?? withoutSecrets(messageOf(error.cause ?? error));
    throw new BlockerError("failed", `${site} could not be reached (${cause}).`);
  });
  // The status is the answer. The body may repeat the URL, or break off.
  await body?.cancel().catch(() => {});
  if (ok) return;
  const isRedirect = status >= 300 && status < 400;
  throw new BlockerError("failed", `${site} answered ${status}${isRedirect ? ", and no redirect is followed" : ""}.`);
}
