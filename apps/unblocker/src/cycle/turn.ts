import type { Prospect } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import type { Cycle } from "../types.ts";
import type { Claim } from "./claim.ts";
import type { PreRead } from "./pre-read.ts";
import type { Try } from "./tries.ts";

/** One blocker, from its claim to the claim's end. */
export interface Turn {
  run: RunContext;
  prospect: Prospect;
  claim: Claim;
  prior: PreRead;
  /** Those that have ended, in order. */
  tries: Try[];
  cycle: Cycle;
}
