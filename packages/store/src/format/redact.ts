import { redactSecrets } from "@blocker/schema";

/** Fields that name or locate something, and would stop working if they were changed. */
const EXACT =
  /^(?:id|path|project|workstream|source_key|source_branch|external_dirs|origin_cwd|depended_on_by|possible_recurrence_of)$|_(?:path|blockers|digest|hash)$/;
/** Under such a key, a value is a secret even when it has no telling shape. */
const TELLING_KEY = /(?:password|passphrase|secret|token|key)$/i;

/** The fields with secrets redacted, at any depth. */
export function redactFields<Fields extends object>(fields: Fields): Fields {
  const copy = { ...fields } as Record<string, unknown>;
  for (const key of Object.keys(copy)) {
    const value = copy[key];
    if (value && !EXACT.test(key)) copy[key] = redactValue(value, key);
  }
  return copy as Fields;
}

function redactValue(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.map((item) => redactValue(item, key));
  if (typeof value === "object" && value !== null) return redactFields(value);
  if (typeof value !== "string") return value;
  const label = TELLING_KEY.test(key) ? "secret: " : "";
  return redactSecrets(label + value).slice(label.length);
}
