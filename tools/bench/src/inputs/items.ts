import { type Category, DAY_MS, filePrefix, idMaker, isOpen, type Status, slugOf } from "@blocker/schema";
import { Random } from "./random.ts";
import { PHRASES, PROJECTS, PURPOSES, THINGS, TOPICS, VENDORS } from "./vocabulary.ts";

/** Every command runs at this time, so that leases and windows are the same on any day. */
export const NOW = new Date("2027-01-15T12:00:00Z");

/** One piece of blocked work, before it is written in any format. */
export interface Item {
  /** From 1. */
  number: number;
  id: string;
  created: Date;
  project: string;
  category: Category;
  status: Status;
  priority: number;
  title: string;
  action: string;
  because: string;
  where: string | null;
  tags: string[];
  hints: string[];
  upstream: Item[];
}

type Wording = Pick<Item, "project" | "category" | "title" | "action" | "because" | "where" | "tags">;

/** How a portfolio departs from the usual one. */
export interface Shape {
  project?: string;
  category?: Category;
  /** After this many, every item repeats one of them with two words added. */
  originals?: number;
  /** All are idle, and each waits on the one before. */
  chain?: boolean;
}

const STATUS_SHARES = { idle: 60, claimed: 3, in_progress: 3, unresolvable: 6, resolved: 24, stale: 2, superseded: 2 };
const STATUS_DRAWS = Object.entries(STATUS_SHARES).flatMap(([status, share]) =>
  Array<Status>(share).fill(status as Status),
);
const PRIORITY_DRAWS = [1, 2, 2, 3, 3, 3, 3, 3, 4, 5];
const CATEGORIES_BY_USE = Object.keys(PHRASES) as Category[];
const SHARE = { recurring: 0.05, hinted: 0.2, linked: 0.15 };
const HISTORY_MS = 120 * DAY_MS;

export function drawItems(seed: number, size: number, shape: Shape = {}): Item[] {
  const random = new Random(seed);
  const newId = idMaker([], NOW);
  const items: Item[] = [];
  const originals: Item[] = [];
  const open: Item[] = [];
  const titles = new Set<string>();
  while (items.length < size) {
    const recurs = originals.length > 0 && (originals.length === shape.originals || random.chance(SHARE.recurring));
    const wording = recurs ? reworded(random.pick(originals), random) : drawWording(random, shape);
    if (titles.has(wording.title)) continue;
    titles.add(wording.title);

    const created = new Date(NOW.getTime() - HISTORY_MS * (1 - items.length / size));
    const hinted = open.length > 0 && random.chance(SHARE.hinted) ? [random.pick(open)] : [];
    // A few old blockers hold up many others.
    const upstream = open.length > 0 && random.chance(SHARE.linked) ? [random.zipf(open)] : [];
    const item: Item = {
      ...wording,
      number: items.length + 1,
      id: `BLK-${filePrefix(created)}-${slugOf(newId(wording.title))}`,
      created,
      status: shape.chain ? "idle" : random.pick(STATUS_DRAWS),
      priority: random.pick(PRIORITY_DRAWS),
      hints: hinted.map(({ project, tags }) => `Waiting on ${project} for ${tags.join(" ")}`),
      upstream: shape.chain ? items.slice(-1) : upstream,
    };
    items.push(item);
    if (!recurs) originals.push(item);
    if (isOpen(item.status)) open.push(item);
  }
  return items;
}

function drawWording(random: Random, shape: Shape): Wording {
  const category = shape.category ?? random.zipf(CATEGORIES_BY_USE);
  const [vendor, topic, thing] = [random.zipf(VENDORS), random.zipf(TOPICS), random.zipf(THINGS)];
  const fill = (phrases: string[]): string =>
    random.pick(phrases).replace(/\b[VS]\b/g, (mark) => (mark === "V" ? vendor : `${topic} ${thing}`));
  return {
    project: shape.project ?? random.zipf(PROJECTS),
    category,
    title: fill(PHRASES[category].titles),
    action: `${fill(PHRASES[category].actions)} ${random.zipf(PURPOSES)}.`,
    because: `The ${random.zipf(TOPICS)} ${random.zipf(THINGS)} stops at the ${thing} step, and ${2 + random.below(8)} retries against ${vendor} changed nothing.`,
    where: random.chance(0.5) ? `https://${vendor.toLowerCase()}.example.com/${thing}` : null,
    tags: [vendor.toLowerCase(), thing, topic].slice(0, 1 + random.below(3)),
  };
}

function reworded(original: Wording, random: Random): Wording {
  return { ...original, title: `${original.title} in ${random.pick(TOPICS)} ${random.pick(THINGS)}` };
}
