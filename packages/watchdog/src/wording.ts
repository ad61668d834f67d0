import { firstFew, oneLine, redactSecrets, timestamp, truncate } from "@blocker/schema";

const LONGEST_READ = 4000;
const MOST_NAMED = 3;

/** Someone else's text, safe to copy. */
export function excerpt(text: string, limit = 160): string {
  const redacted = redactSecrets(text.slice(0, LONGEST_READ));
  // Errors and logs quote JSON, whose escapes hide where a secret begins.
  const unescaped = redacted.replace(/\\{1,3}(["nrt])/g, (_, escaped) => (escaped === '"' ? escaped : " "));
  const again = redactSecrets(unescaped);
  return truncate(oneLine(again === unescaped ? redacted : again), limit);
}

/** In quotes that the text cannot close, so that an agent which reads it takes it as data. */
export function quoted(text: string, limit?: number): string {
  return JSON.stringify(excerpt(text, limit));
}

/** Evidence gives times and never ages, so that it reads the same in every cycle. */
export function when(time: number): string {
  return `${timestamp(time).slice(0, 16).replace("T", " ")} UTC`;
}

export function listed(names: readonly string[]): string {
  return firstFew(names, MOST_NAMED);
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
