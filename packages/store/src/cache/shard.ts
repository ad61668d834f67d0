import { type Blocker, blankBlocker, type Category, type Status } from "@blocker/schema";
import type { Cache } from "./cache.ts";
import type { Stamp } from "./stamp.ts";

/** What every command needs of every blocker. It is a tuple because 10,000 of them are parsed at each start. */
export type Head = [
  id: string,
  status: Status,
  priority: number,
  category: Category,
  created_at: string | null,
  workstream: string | null,
  depends_on_blockers: string[],
  possible_recurrence_of: string | null,
  recurrence_confidence: number | null,
  returned_to_agents: 0 | 1,
  resolved_at: string | null,
];

/** What one file holds: a blocker, the reason why it cannot be read, or null for a file that is no blocker. */
export type Content = Head | string | null;

export interface CachedFile {
  name: string;
  stamp: Stamp | null;
  checksum: number;
  content: Content;
  /** The blocker's other fields are the JSON between `start` and `end`. */
  bytes: Buffer;
  start: number;
  end: number;
}

/** The cache of one blockers folder. */
export interface Shard {
  /** The folder's own stamp, which moves when a file is added, removed or replaced. */
  stamp: Stamp | null;
  files: CachedFile[];
}

type Row = [name: string, stamp: Stamp | null, checksum: number, content: Content, length: number];

const KIND = "blockers";

export function readShard(cache: Cache, folder: string): Shard {
  const entry = cache.read<[Stamp | null, Row[]]>(KIND, folder);
  if (!entry) return { stamp: null, files: [] };
  const { bytes } = entry;
  let end = 0;
  const files = entry.value[1].map((row): CachedFile => {
    const start = end;
    end += row[4];
    return { name: row[0], stamp: row[1], checksum: row[2], content: row[3], bytes, start, end };
  });
  return { stamp: entry.value[0], files };
}

export function writeShard(cache: Cache, folder: string, { stamp, files }: Shard): void {
  const rows = files.map((file): Row => [file.name, file.stamp, file.checksum, file.content, file.end - file.start]);
  const records = files.map((file) => file.bytes.subarray(file.start, file.end));
  cache.write(KIND, folder, [stamp, rows], records);
}

export function headOf(blocker: Blocker): Head {
  return [
    blocker.id,
    blocker.status,
    blocker.priority,
    blocker.category,
    blocker.created_at,
    blocker.workstream,
    blocker.depends_on_blockers,
    blocker.possible_recurrence_of,
    blocker.recurrence_confidence,
    blocker.returned_to_agents ? 1 : 0,
    blocker.resolved_at,
  ];
}

/** Leaves out the fields that are at their default, which is most of them. */
export function packRecord(blocker: Blocker): Buffer {
  const blank: Record<string, unknown> = { ...blankBlocker() };
  const isDefault = (key: string, value: unknown): boolean =>
    value === blank[key] || (Array.isArray(value) && value.length === 0 && Array.isArray(blank[key]));
  const stated = Object.entries(blocker).filter(([key, value]) => !isDefault(key, value));
  return Buffer.from(JSON.stringify(Object.fromEntries(stated)));
}

export function unpackRecord({ bytes, start, end }: CachedFile): Blocker {
  return Object.assign(blankBlocker(), JSON.parse(bytes.toString("utf8", start, end)));
}
