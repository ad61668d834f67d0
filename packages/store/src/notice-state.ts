import { existsSync, readFileSync } from "node:fs";
import { type Problem, problemAt, unlessMissing } from "@blocker/schema";
import type { HomePaths } from "./paths.ts";

/** Why the last notice was not sent. It is kept until none is left to send. */
export interface NoticeFailure {
  message: string;
  at: string;
  /** How many tries in a row have failed. */
  count: number;
}

export function hasNoticeChannel(paths: HomePaths): boolean {
  return existsSync(paths.noticeSettings);
}

export function readNoticeFailure(paths: HomePaths): NoticeFailure | null {
  try {
    const text = unlessMissing(() => readFileSync(paths.noticeFailure, "utf8"));
    if (text === null) return null;
    const { message, at, count } = JSON.parse(text) as NoticeFailure;
    return { message: String(message), at, count: Number(count) || 1 };
  } catch (error) {
    const { message } = problemAt(paths.noticeFailure, error);
    return { message: `A notice was not sent, and the record of why is damaged: ${message}`, at: "", count: 1 };
  }
}

export function noticeProblems(paths: HomePaths): Problem[] {
  const failure = hasNoticeChannel(paths) && readNoticeFailure(paths);
  return failure ? [{ path: paths.noticeSettings, message: failure.message }] : [];
}
