import { plural } from "@blocker/schema";
import type { PlacedItem } from "./item.ts";

/** A blocked item among the others. Long lists of names end in a count of the rest. */
export interface Neighbours {
  item: PlacedItem;
  /** Keys of its dependencies that are not known to be finished. */
  waitsOn: string[];
  /** Names of those, and of what it waits on outside the tracker. */
  awaited: string[];
  /** IDs of its finished dependencies. */
  finished: string[];
  /** Names of the unfinished items that wait on it. */
  waiters: string[];
}

const MAX_IN_SENTENCE = 3;
const MAX_IN_LIST = 10;

export function neighboursOf(items: PlacedItem[]): Neighbours[] {
  const byKey = new Map(items.map((item) => [item.key, item]));
  const blocked = items.filter(({ state }) => state === "blocked");
  const waiters = new Map(blocked.map(({ key }) => [key, [] as string[]]));
  for (const item of items) {
    if (item.state !== "finished") for (const key of dependenciesOf(item)) waiters.get(key)?.push(nameOf(item));
  }
  return blocked.map((item) => {
    const waitsOn: string[] = [];
    const awaited: string[] = [];
    const finished: string[] = [];
    for (const key of dependenciesOf(item)) {
      const other = byKey.get(key);
      if (other?.state === "finished") {
        finished.push(other.id);
      } else {
        waitsOn.push(key);
        awaited.push(other ? nameOf(other) : `${key} (not in this tracker)`);
      }
    }
    return {
      item,
      waitsOn,
      awaited: shortList([...awaited, ...item.externalWaits], MAX_IN_SENTENCE),
      finished: shortList(finished, MAX_IN_SENTENCE),
      waiters: shortList(waiters.get(item.key) ?? [], MAX_IN_LIST),
    };
  });
}

function dependenciesOf({ key, dependencies }: PlacedItem): string[] {
  return [...new Set(dependencies)].filter((other) => other !== key);
}

function nameOf({ id, title }: PlacedItem): string {
  return title ? `${id}: ${title}` : id;
}

function shortList(names: string[], limit: number): string[] {
  return names.length > limit ? [...names.slice(0, limit), plural(names.length - limit, "more item")] : names;
}
