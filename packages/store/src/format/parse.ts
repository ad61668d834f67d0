import { type Fields, parseFrontMatter, readLabels, readTitle, splitFrontMatter } from "@blocker/markdown";
import { BLOCKER_TYPE, type Blocker, BlockerError, slugOf } from "@blocker/schema";
import { fieldNamed, isBlockerType, readFrontMatter } from "@blocker/schema/validate";
import { type LabelledField, labelFor, textOf, titleIn } from "./body.ts";
import { redactFields } from "./redact.ts";

const OTHER_FILES = /^(?:README|INDEX|MASTER-INDEX|SUPERVISOR-STATUS)\.md$/i;
const DATED_NAME = /^(?:BLK-)?\d{4}-\d\d-\d\d/;
/** A fence at the top, or a blocker's `type` line anywhere. */
const BLOCKER_TRACES = /^\s*---|\btype: *["']?blocker-bundle/;
const ALSO_IN_BODY = ["user_action_required", "where_to_act", "category"] as const;

/**
 * Reads a file from a blockers folder; `name` is its base name. Null when it is plainly no blocker.
 * One that should be a blocker and cannot be read throws, so that it is never silently left out.
 */
export function parseBlockerFile(text: string, name: string): Blocker | null {
  if (OTHER_FILES.test(name)) return null;
  if (text.trim() === "") throw new BlockerError("invalid_file", "The file is empty.", "Restore it or delete it.");
  const isDated = DATED_NAME.test(name);
  if (!splitFrontMatter(text)) {
    if (!isDated && !BLOCKER_TRACES.test(text)) return null;
    // Conflict markers or a broken fence are the better explanation, and this throws for them.
    parseFrontMatter(text);
    const hint = `Start it with a --- block that holds type: ${BLOCKER_TYPE}, id and status.`;
    throw new BlockerError("invalid_file", "The file has no front matter at its top.", hint);
  }
  const { data, body } = parseFrontMatter(text);
  const type = data[keyOf(data, "type")];
  const isBlocker = type ? isBlockerType(type) : isDated || stringIn(data, "id")?.startsWith("BLK-");
  return isBlocker ? readBlocker(data, body) : null;
}

/** The blocker that a file's front matter and body state. */
export function readBlocker(data: Fields, body: string): Blocker {
  const labels = readLabels(body);
  const labelled = (field: LabelledField): string | null => {
    const label = labelFor(labels, field);
    return label ? textOf(label) : stringIn(data, field);
  };
  const lacking = ALSO_IN_BODY.filter((field) => !data[field])
    .map((field) => [keyOf(data, field), labelled(field)] as const)
    .filter(([key, text]) => text !== null && !data[key]);
  const fields = readFrontMatter(lacking.length > 0 ? { ...data, ...Object.fromEntries(lacking) } : data);
  return redactFields(
    Object.assign(fields, {
      title: titleIn(readTitle(body) ?? "") || stringIn(data, "title") || slugOf(fields.id).replaceAll("-", " "),
      blocked_because: labelled("blocked_because"),
      recommended_choice: labelled("recommended_choice"),
      path: "",
    }),
  );
}

/** The key under which a file keeps a field, however it spells it. */
export function keyOf(data: Fields, field: string): string {
  return Object.hasOwn(data, field) ? field : (Object.keys(data).find((key) => fieldNamed(key) === field) ?? field);
}

function stringIn(data: Fields, key: string): string | null {
  const value = data[key];
  return typeof value === "string" ? value.trim() || null : null;
}
