import { crc32 } from "node:zlib";
import { leaseEnd } from "@blocker/claims";
import { type Blocker, CATEGORIES, fileNameOf, isHeld, STATUSES, slugOf } from "@blocker/schema";
import { FolderFile } from "../folder-file.ts";
import { type Place, StoredBlocker } from "../stored-blocker.ts";
import type { Cache } from "./cache.ts";
import { packRecord } from "./record.ts";
import type { Stamp } from "./stamp.ts";
import { type Columns, columnsOf, FACTS, RECORD_END, RECORD_START, type Table } from "./table.ts";
import type { Bytes } from "./unread-bytes.ts";

/** The cache of one blockers folder. */
export interface Shard {
  /** The folder's own stamp, which moves when a file is added, removed or replaced. */
  stamp: Stamp | null;
  files: FolderFile[];
}

const KIND = "blockers";
const NO_RECORD = Buffer.alloc(0);

export function readShard(cache: Cache, place: Place): Shard {
  const entry = cache.read<[Stamp | null, Columns]>(KIND, keyOf(place));
  if (!entry) return { stamp: null, files: [] };
  const [stamp, columns] = entry.value;
  const facts = new Float64Array(columns.id.length * FACTS);
  entry.bytes.subarray(0, facts.byteLength).copy(new Uint8Array(facts.buffer));
  const table = { columns, facts, records: entry.bytes, restamped: false };
  return { stamp, files: columns.id.map((_, row) => fileAt(place, table, row)) };
}

export function writeShard(cache: Cache, place: Place, { stamp, files }: Shard): void {
  const facts = new Float64Array(files.length * FACTS);
  /** Neighbours that still lie together are copied together. */
  const runs: { records: Bytes; start: number; end: number }[] = [];
  let length = facts.byteLength;
  files.forEach(({ table, row }, index) => {
    for (let fact = 0; fact < RECORD_START; fact++)
      facts[index * FACTS + fact] = table.facts[row * FACTS + fact] as number;
    const start = table.facts[row * FACTS + RECORD_START] as number;
    const end = table.facts[row * FACTS + RECORD_END] as number;
    facts[index * FACTS + RECORD_START] = length;
    length += end - start;
    facts[index * FACTS + RECORD_END] = length;
    table.restamped = false;
    const last = runs.at(-1);
    if (last?.records === table.records && last.end === start) last.end = end;
    else runs.push({ records: table.records, start, end });
  });
  const columns = columnsOf(files, ({ table, row }, column) => table.columns[column][row]);
  const records = runs.map((run) => run.records.subarray(run.start, run.end));
  cache.write(KIND, keyOf(place), [stamp, columns], [new Uint8Array(facts.buffer), ...records]);
}

/** A file that has just been read: a blocker, the reason why it is unreadable, or null for one that is no blocker. */
export function newFile(place: Place, name: string, checksum: number, content: Blocker | string | null): FolderFile {
  const blocker = typeof content === "string" ? null : content;
  const cells: Partial<Record<keyof Columns, unknown>> = blocker
    ? {
        name: name === fileNameOf(blocker.id) ? "" : name,
        id: blocker.id,
        status: STATUSES.indexOf(blocker.status),
        priority: blocker.priority,
        category: CATEGORIES.indexOf(blocker.category),
        created_at: blocker.created_at,
        resolved_at: blocker.resolved_at,
        workstream: blocker.workstream,
        depends_on_blockers: blocker.depends_on_blockers.length > 0 ? blocker.depends_on_blockers : null,
        possible_recurrence_of: blocker.possible_recurrence_of,
        recurrence_confidence: blocker.recurrence_confidence,
        returned_to_agents: Number(blocker.returned_to_agents === true),
        unresolvable_reason: blocker.unresolvable_reason,
        lease_end: isHeld(blocker.status) ? leaseEnd(blocker) : 0,
      }
    : { name, id: "", problem: content };
  const records = blocker ? packRecord(blocker, place.projectPath) : NO_RECORD;
  const facts = Float64Array.of(0, 0, 0, 0, checksum, crc32(slugOf(blocker?.id ?? "")), 0, records.length);
  // A string that was cut from the file would keep all its text in memory.
  const copy: typeof cells = JSON.parse(JSON.stringify(cells));
  const columns = columnsOf([copy], (row, column) => row[column] ?? null);
  return fileAt(place, { columns, facts, records, restamped: false }, 0);
}

function fileAt(place: Place, table: Table, row: number): FolderFile {
  return table.columns.id[row] ? new StoredBlocker(place, table, row) : new FolderFile(table, row);
}

function keyOf({ folder, projectPath }: Place): string {
  return `${folder}\n${projectPath}`;
}
