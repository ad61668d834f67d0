import { HOUR_MS, MEGABYTE, STALL_CLASSES, type StallClass } from "@blocker/schema";
import type { Rows, Snapshot } from "@blocker/watchdog";
import * as z from "zod/mini";
import { readText } from "../files.ts";
import { count, duration, flag, maybe, name, names, oneOf, text, time } from "./fields.ts";
import { readOrExplain } from "./file-error.ts";
import { checked, parseJson, requireUniqueIds } from "./validate.ts";

const MAX_SNAPSHOT_BYTES = 100 * MEGABYTE;
const EXAMPLE = 'The least is {"cards": [{"id": "c1", "holder": "ada", "opened_at": "2027-01-05T09:30:00Z"}]}.';

function rows<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<Shape, z.core.$strict>>> {
  return z.optional(z.array(z.strictObject(shape)));
}

const optional = { name: maybe(name), text: maybe(text), time: maybe(time), flag: maybe(flag), names: maybe(names) };

const SNAPSHOT = z.strictObject({
  quiet_after: maybe(duration),
  prod_limit: maybe(count),
  cards: z.array(
    z.strictObject({
      id: name,
      opened_at: time,
      title: optional.text,
      state: maybe(oneOf("open", "unstarted", "parked", "closed")),
      holder: optional.name,
      item: optional.name,
      project: optional.name,
      priority: maybe(count),
      active_at: optional.time,
      closed_at: optional.time,
      outcome: maybe(oneOf("completed", "surrendered", "revoked")),
      reviews: optional.name,
      waits_on: optional.names,
      role: optional.name,
      fell_through: optional.flag,
      supervised: optional.flag,
      prods: maybe(count),
      gave_up_at: optional.time,
      lease_end: optional.time,
    }),
  ),
  items: rows({
    id: name,
    created_at: time,
    title: optional.text,
    state: maybe(oneOf("open", "parked", "closed")),
    reminded: optional.flag,
  }),
  sessions: rows({
    id: name,
    retired: optional.flag,
    parent: optional.name,
    harness: optional.name,
    provider: optional.name,
    host: optional.name,
  }),
  turns: rows({
    id: name,
    session: name,
    status: oneOf("queued", "running", "delivered", "failed", "canceled", "interrupted"),
    created_at: time,
    ended_at: optional.time,
    heard_at: optional.time,
    wake: optional.name,
    error: optional.text,
  }),
  wakes: rows({
    id: name,
    session: name,
    state: oneOf("pending", "fired", "canceled", "dropped"),
    due_at: time,
    kind: maybe(oneOf("prompt", "condition", "timer", "reminder", "prod", "escalation")),
    card: optional.name,
    item: optional.name,
    prompt: optional.text,
  }),
  attests: rows({
    id: name,
    card: name,
    kind: oneOf("progress", "completion", "surrender", "verdict"),
    at: time,
    by: optional.name,
    note: optional.text,
    verdict: optional.name,
    commits: optional.names,
  }),
  holds: rows({
    id: name,
    kind: oneOf("block", "decision", "question", "prompt"),
    since: time,
    card: optional.name,
    session: optional.name,
    reason: optional.text,
    asked: optional.name,
    until: optional.names,
    cleared: optional.text,
    lifted: optional.flag,
  }),
  artifacts: rows({ item: name, path: name, at: time, digest: optional.name }),
  facts: rows({
    kind: oneOf("quota-recovered", "credential-present", "block-refused", "incident", "gateway-stopped"),
    at: time,
    scope: optional.name,
  }),
  roles: rows({ name, session: optional.name }),
});

/** Reads any orchestrator's state from JSON. A list that is left out makes the classes that need it not observable. */
export function readSnapshotFile(path: string): Snapshot {
  const json = readOrExplain(() => readText(path, MAX_SNAPSHOT_BYTES));
  const { quiet_after = HOUR_MS / 2, ...file } = checked(SNAPSHOT, parseJson(json), EXAMPLE);
  requireUniqueIds(file.cards, "card");
  const has = (...lists: (keyof Rows)[]): boolean => lists.every((list) => file[list] !== undefined);
  const shown: Record<StallClass, boolean> = {
    "handoff-break": has("attests") || has("wakes") || has("holds"),
    "red-proof": has("attests", "items"),
    "supervision-dark": true,
    "retry-exhausted": file.cards.some(({ prods, gave_up_at }) => (prods ?? gave_up_at) !== undefined),
    "false-blocker": has("attests") || has("holds"),
    "motion-without-advancement": has("attests"),
    "cannot-run": has("turns"),
    "no-card": has("items") || file.cards.some(({ waits_on }) => waits_on),
  };
  const listed = new Set(file.sessions?.map(({ id }) => id));
  const unlisted = new Set(file.cards.flatMap(({ holder }) => (holder && !listed.has(holder) ? holder : [])));
  return {
    ...file,
    id: `snapshot:${path}`,
    source: "snapshot",
    shows: STALL_CLASSES.filter((one) => shown[one]),
    quiet_after,
    cards: file.cards.map((card) => ({
      ...card,
      title: card.title ?? card.id,
      state: card.state ?? (card.closed_at ? "closed" : "open"),
    })),
    items: file.items?.map((item) => ({ ...item, title: item.title ?? item.id, state: item.state ?? "open" })),
    sessions: [...(file.sessions ?? []), ...[...unlisted].map((id) => ({ id }))],
  };
}
