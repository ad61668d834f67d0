import { BlockerError, words } from "@blocker/schema";
import type { Progress } from "./item.ts";

const STAGES: [Progress["stage"], RegExp][] = [
  ["started", /^(?:in ?progress|in ?dev(?:elopment)?|in ?flight|hooked|doing|wip|started|active|working|ongoing)$/],
  ["shelved", /^(?:deferred|on hold|paused|icebox(?:ed)?|frozen|someday|postponed|parked)$/],
  ["done", /^(?:closed|done|completed?|cancell?ed|won ?t (?:do|fix))$/],
];

/** What a status means, however a project spells it. One that we do not know is not taken for started work. */
export function stageOf(status: string): Progress["stage"] {
  const name = words(status).join(" ");
  return STAGES.find(([, names]) => names.test(name))?.[0] ?? "unstarted";
}

export function unreadableTime(field: string): BlockerError {
  return new BlockerError(
    "invalid_file",
    `its "${field}" is not a time with the year first, so its silence cannot be measured`,
  );
}
