import { readEntries, readRecords } from "./entries.ts";
import type { Fields } from "./value.ts";

/** Comments and one-word fields, then perhaps the list's key, and then the first dash. */
const OPENING = /^(?:#[ -~]*\r?\n|\r?\n|\w+: [\w.-]+\r?\n){0,50}(?:\w+:\r?\n)?(?=( {0,8})- \w)/;

/**
 * The records of a file that ends in one plain block list, in a fraction of the library's time.
 * Null for any other shape, and for any fault: `parseYaml` then reads the file and names it.
 */
export function readRecordList(text: string): Fields[] | null {
  const [opening, indent] = OPENING.exec(text) ?? [];
  if (opening === undefined) return null;
  const isKeyed = /^\w+:/m.test(opening);
  if (isKeyed && !(/:\r?\n$/.test(opening) && readEntries(opening))) return null;
  return readRecords(text.slice(opening.length), indent as string);
}
