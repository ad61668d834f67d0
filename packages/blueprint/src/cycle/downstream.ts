import { parseFrontMatter } from "@blocker/markdown";
import { BlockerError, MINUTE_MS, oneLine, parseTime, plural, redactSecrets, truncate } from "@blocker/schema";
import { type Block, descendants } from "@blocker/triage";
import { treeOf } from "../read/parts.ts";
import { type Concern, concern, ESCALATIONS, type Escalation, recordsOf, textOf, textsOf } from "./status.ts";

const STALE_AFTER_MS = 30 * MINUTE_MS;
/** This many blocked orders, rejections or blockers are a pattern. */
const PILE = 3;
const HIGH_SHARE = 0.3;

export interface Signals {
  escalation: Escalation;
  concerns: Concern[];
}

export interface OpenBlocker {
  category: string;
  related_work: string[];
}

/** What pm-status.md shows. Silence is critical only while a cascade waits to be carried out. */
export function managerSignals(text: string | null, now: Date, isCascading: boolean): Signals {
  return signalsIn("pm-status.md", text, ({ data }) => {
    const concerns: Concern[] = [];
    const state = textOf(data.state).toLowerCase();
    const updated = parseTime(textOf(data.updated_at));
    if (state !== "idle" && state !== "completed") {
      if (!updated)
        concerns.push(
          concern("manager-undated", "low", "pm-status.md has no year-first updated_at, so its age is unknown."),
        );
      else if (now.getTime() - updated.getTime() > STALE_AFTER_MS) {
        const since = `pm-status.md is stale: it was last updated at ${textOf(data.updated_at)}, over 30 minutes ago`;
        concerns.push(
          concern(
            "manager-stale",
            isCascading ? "critical" : "medium",
            `${since}${isCascading ? ", and a cascade is waiting" : ""}.`,
          ),
        );
      }
    }
    const listed = [
      ...textsOf(data.blocked_wos),
      ...recordsOf(data.blocked_wos).flatMap(({ id, wo, wo_id }) => textsOf(id ?? wo_id ?? wo)),
    ].map(short);
    const blocked = Math.max(listed.length, Number(recordsOf(data.wo_summary)[0]?.blocked) || 0);
    if (blocked >= PILE)
      concerns.push(
        concern(
          "blocked-orders",
          "medium",
          `Blocked work orders are piling up: pm-status.md counts ${blocked}.`,
          listed,
        ),
      );
    const errors = textsOf(data.errors).length + recordsOf(data.errors).length;
    if (state === "error" || errors >= PILE)
      concerns.push(concern("manager-errors", "medium", "pm-status.md reports that execution is failing."));
    return concerns;
  });
}

/** What router-log.md shows. Many rejections suggest that the vision is unclear to those who ask. */
export function routerSignals(text: string | null): Signals {
  return signalsIn("router-log.md", text, ({ data, body }) => {
    const batches = descendants({ ...treeOf(""), children: [treeOf(body)] })
      .filter(({ kind, text }) => kind === "heading" && /^batch\b/i.test(text))
      .sort((a, b) => batchNumber(b) - batchNumber(a));
    const [latest = 0, before = 0] = batches.slice(0, 2).map(rejectionsIn);
    const [rejected, processed] = [
      Number(data.total_requests_rejected) || 0,
      Number(data.total_requests_processed) || 0,
    ];
    const finding =
      latest > before && latest >= (batches.length > 1 ? 2 : PILE)
        ? `Rejected requests are increasing: ${latest} in the latest batch of router-log.md, after ${before}.`
        : rejected >= PILE &&
          rejected >= HIGH_SHARE * processed &&
          `The router has rejected ${rejected} of ${plural(processed, "request")}.`;
    return finding ? [concern("rejections", "medium", `${finding} The vision may be ambiguous.`)] : [];
  });
}

/** What the project's own open blockers show. */
export function blockerConcerns(blockers: OpenBlocker[]): Concern[] {
  const ordersOf = (some: OpenBlocker[]): string[] =>
    [...new Set(some.flatMap(({ related_work }) => related_work.map(short)))].sort();
  const undecided = blockers.filter(({ category }) => category.startsWith("Architecture"));
  return [
    ...(blockers.length >= PILE
      ? [concern("open-blockers", "medium", `Blockers are piling up: ${blockers.length} are open.`, ordersOf(blockers))]
      : []),
    ...(undecided.length > 0
      ? [
          concern(
            "open-decisions",
            "medium",
            `Work waits on an architecture or product decision (${plural(undecided.length, "open blocker")}).`,
            ordersOf(undecided),
          ),
        ]
      : []),
  ];
}

function signalsIn(
  name: string,
  text: string | null,
  read: (file: ReturnType<typeof parseFrontMatter>) => Concern[],
): Signals {
  if (text === null) return { escalation: "LOW", concerns: [] };
  try {
    const file = parseFrontMatter(text);
    const escalation = escalationIn(file.data);
    const isRaised = escalation === "HIGH" || escalation === "CRITICAL";
    const raised = isRaised
      ? [
          concern(
            `escalated:${name}`,
            escalation === "HIGH" ? "high" : "critical",
            `${name} escalates at ${escalation}.`,
          ),
        ]
      : [];
    const unknown = escalation
      ? []
      : [
          concern(
            `unreadable:${name}`,
            "medium",
            `${name} has no front matter with an escalation of ${ESCALATIONS.join(", ")}.`,
          ),
        ];
    return { escalation: escalation ?? "LOW", concerns: [...raised, ...unknown, ...read(file)] };
  } catch (error) {
    if (!(error instanceof BlockerError)) throw error;
    return {
      escalation: "LOW",
      concerns: [concern(`unreadable:${name}`, "medium", `${name} cannot be read. ${error.message}`)],
    };
  }
}

/** A remark may follow the level. A file with other fields may leave it out; null when it cannot be told. */
function escalationIn(data: Record<string, unknown>): Escalation | null {
  const stated = textsOf(data.escalation)[0];
  if (!stated && recordsOf(data.escalation).length === 0) return Object.keys(data).length > 0 ? "LOW" : null;
  const word = /[a-z]+/i.exec(stated ?? "")?.[0].toUpperCase();
  return word === "NONE" ? "LOW" : (ESCALATIONS.find((level) => level === word) ?? null);
}

/** The rows or list items under "Rejected", whether that is a heading or a line above them. */
function rejectionsIn(batch: Block): number {
  let isRejected = false;
  let count = 0;
  for (const { kind, text, children } of descendants(batch)) {
    if (kind === "heading" || kind === "line") isRejected = /^\W*(?:requests? )?rejected\b/i.test(text);
    else if (isRejected && kind === "row" && children.some((cell) => isFilled(cell.text))) count++;
    else if (isRejected && kind === "item")
      count += Number(isFilled(text)) - children.filter((sub) => isFilled(sub.text)).length;
  }
  return count;
}

function batchNumber({ text }: Block): number {
  return Number(/^batch\W{1,3}(\d{1,9})(?![\d-]\d)/i.exec(text)?.[1] ?? 0);
}

function isFilled(text: string): boolean {
  return /\w/.test(text) && !/^\W*(?:none|n\/a)\W*$/i.test(text);
}

function short(text: string): string {
  return truncate(oneLine(redactSecrets(text)), 80);
}
