import {
  channelFrom,
  describeChannel,
  readChannel,
  removeChannel,
  requireProgram,
  saveChannel,
  send,
} from "@blocker/notices";
import { BlockerError } from "@blocker/schema";
import { noticeProblems } from "@blocker/store";
import { attempt } from "../changes/commit.ts";
import { requireOwner } from "../changes/input.ts";
import type { Context } from "../context.ts";
import { refreshViews } from "../derived-views.ts";
import type { Noticed } from "./deliver.ts";
import { sendNotices } from "./send.ts";

const TRIAL = "Blocker: this is a test. You will be told here when a blocker needs you.";

export interface NoticeSettings extends Noticed {
  /** `target` shows no more of a URL than its host. */
  channel: { kind: "command" | "webhook"; target: string } | null;
  path: string;
}

export function show(context: Context): NoticeSettings {
  requireOwner(context, "notices");
  const { paths } = context.store;
  const channel = readChannel(paths);
  return {
    channel: channel && { kind: "webhook" in channel ? "webhook" : "command", target: describeChannel(channel) },
    path: paths.noticeSettings,
    notified: [],
    warnings: [],
    problems: noticeProblems(paths),
  };
}

export async function set(context: Context, words: readonly string[]): Promise<NoticeSettings> {
  requireOwner(context, "notices");
  const { store, cwd, env } = context;
  const channel = channelFrom(words, cwd);
  requireProgram(channel, store.paths.home, env);
  await saveChannel(store.paths, channel);
  const noticed = await sendNotices(context);
  return { ...show(context), ...noticed };
}

export async function stop(context: Context): Promise<NoticeSettings> {
  requireOwner(context, "notices");
  const wasFailing = noticeProblems(context.store.paths).length > 0;
  await removeChannel(context.store.paths);
  const settings = show(context);
  if (wasFailing) await attempt(settings.warnings, "The views", () => refreshViews(context));
  return settings;
}

export async function test(context: Context): Promise<NoticeSettings> {
  requireOwner(context, "notices");
  const { store, env } = context;
  const channel = readChannel(store.paths);
  if (!channel) throw new BlockerError("not_found", "No notice channel is set.", "Run `blocker notices set --help`.");
  await send(channel, TRIAL, { home: store.paths.home, env });
  // The channel works, so what waited for it need wait no longer.
  const noticed = await sendNotices(context);
  return { ...show(context), ...noticed };
}
