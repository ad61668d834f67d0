import { BlockerError } from "./errors.ts";

/** Why a blocker went to its owner. */
export const REASON_CODES = [
  "requires_user_decision",
  "requires_human_verification",
  "requires_user_input",
  "requires_user_verification",
  "requires_legal_decision",
] as const;

export type ReasonCode = (typeof REASON_CODES)[number];

/** Takes a code whole, or without its `requires_`. */
export function parseReasonCode(text: string): ReasonCode {
  const name = text.trim().toLowerCase().replace(/[ -]/g, "_");
  const code = REASON_CODES.find((known) => known === name || known === `requires_${name}`);
  if (code) return code;
  throw new BlockerError("usage", `"${text}" is not a reason.`, `The reasons are ${REASON_CODES.join(", ")}.`);
}
