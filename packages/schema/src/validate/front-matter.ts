import { BLOCKER_TYPE, blankBlocker, type FrontMatter } from "../blocker.ts";
import { BlockerError } from "../errors.ts";
import { timeInId } from "../ids.ts";
import { redactSecrets } from "../secrets.ts";
import { oneLine, truncate } from "../text.ts";
import { parseTime } from "../time.ts";
import { FIELDS, fieldNamed } from "./fields.ts";
import { isBlank } from "./values.ts";

const REQUIRED = ["type", "id", "status"] as const;
const FIRST_VERSION = "1.0";
/** Optional fields have no default, so a null in one of these has to be kept. */
const NULLABLE_EXTRAS = new Set(["source_line", "source_branch"]);

/** Whether the value of a `type` field says that the file is a blocker. */
export function isBlockerType(type: unknown): boolean {
  return FIELDS.type.safeParse(type).success;
}

/**
 * Reads front matter as people type it. Only `type`, `id` and `status` are required, and unknown keys are
 * carried along. Throws one error that names every unusable field.
 *
 * @example readFrontMatter({ type: "blocker-bundle", id: "BLK-1", status: "In Progress", priority: "P1" })
 */
export function readFrontMatter(data: Record<string, unknown>): FrontMatter {
  const { title, blocked_because, recommended_choice, path, ...defaults } = blankBlocker();
  const fields: Record<string, unknown> = defaults;
  const given = new Set<string>();
  const faults: string[] = [];
  fields.schema_version = FIRST_VERSION;

  for (const key of Object.keys(data)) {
    const input = data[key];
    const name = fieldNamed(key);
    if (name === undefined || (name !== key && Object.hasOwn(data, name))) {
      if (key !== "__proto__") fields[key] = input;
    } else if (given.has(name)) {
      faults.push(`${name} is given twice, once as ${key}.`);
    } else if (!isBlank(input)) {
      given.add(name);
      const result = FIELDS[name].safeParse(input);
      if (result.success) fields[name] = result.data;
      else faults.push(`${key} is ${shown(input)}, but must be ${result.error.issues[0]?.message}.`);
    } else if (NULLABLE_EXTRAS.has(name)) {
      fields[name] = null;
    }
  }
  for (const name of REQUIRED) {
    if (given.has(name)) continue;
    const expected = name === "type" ? BLOCKER_TYPE : FIELDS[name].safeParse(null).error?.issues[0]?.message;
    faults.push(`${name} is missing; it must be ${expected}.`);
  }
  if (faults.length > 0) throw new BlockerError("invalid_file", `In the front matter, ${faults.join(" Also, ")}`);

  defaults.created_at ??= createdAt(defaults.id);
  return defaults;
}

function createdAt(id: string): string | null {
  const time = timeInId(id);
  return time && parseTime(time) ? time : null;
}

function shown(input: unknown): string {
  return truncate(oneLine(redactSecrets(JSON.stringify(input))), 80);
}
