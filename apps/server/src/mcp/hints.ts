import { BlockerError, type ErrorCode } from "@blocker/schema";

const NAMES_A_COMMAND = /`blocker |: blocker | --[a-z]/;
const IS_FOR_THE_OWNER = /\bowner(?:, who)? runs\b/;

const TOOL_HINTS: Partial<Record<ErrorCode, string>> = {
  claim_conflict: "Call claim with no id to take the next free one.",
  token_required: "Give the token that claim returned, or leave it to its holder.",
  wrong_token: "Call show to see where it stands.",
  wrong_status: "Call show to see where it stands. If it is closed and stops you again, call report.",
  not_found: "Call list with a query to find a blocker; its problems name what could not be read.",
};

/** The catalog's hints name commands, which a client may not have, and some of which are the owner's alone. */
export function withToolHint(error: BlockerError): BlockerError {
  const { code, message } = error;
  const hint = error.hint ?? "";
  const toolHint = NAMES_A_COMMAND.test(hint) && !IS_FOR_THE_OWNER.test(hint) && TOOL_HINTS[code];
  return toolHint ? new BlockerError(code, message, toolHint) : error;
}
