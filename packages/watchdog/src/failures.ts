export type FailureKind = "limit" | "billing" | "credential" | "model" | "adapter";

/** In mid-sentence a bare 429 may be a count or a line number, so there it needs a word that makes it a status. */
const status = (code: number): string =>
  `(?:^|status|http|error|code|rejected)[^a-z\\d]{0,6}(?:code[^a-z\\d]{0,6})?${code}\\b(?! (?:rows?|files?|tests?|items?|lines?|of)\\b)`;

const SIGNS: [FailureKind, string][] = [
  ["billing", "credit balance|billing_error|insufficient[_ ](?:quota|credits?)"],
  [
    "limit",
    `usage[_ ]?limit|rate[_ -]?limit(?!er)|(?:weekly|daily|session|opus|sonnet) limit|hit your limit|quota[_ ](?:[a-z]+ ){0,3}(?:exceeded|exhausted|reached|used up)|(?:out of|over|exceeded|exhausted|reached|hit) (?:[a-z]+ ){0,3}quota|^quota$|resource_exhausted|too many requests|${status(429)}`,
  ],
  [
    "credential",
    `needs_onboarding|no credentials? for|tightbeam onboard|authentication[_ ](?:failed|required|expired)|(?:token|login|credentials?|api[_ ]key) (?:(?:has|have|is|are|was|been) ){0,2}(?:expired|revoked|invalid|rejected)|unauthorized|not logged in|(?:invalid|expired|missing|bad)[_ ](?:api[_ ]key|credentials?)|oauth_org_not_allowed|${status(401)}`,
  ],
  ["model", "model_unavailable|model_not_found"],
  ["adapter", "adapter_unavailable|is degraded|is unavailable|is being parked|remains fenced"],
];
const PATTERNS = SIGNS.map(([kind, source]) => [kind, new RegExp(source, "i")] as const);

/** What each kind of failure is called, and what would end it. */
export const FAILURES: Record<FailureKind | "other", { name: string; cure: string }> = {
  limit: { name: "a usage limit", cure: "Wait for the limit to reset, or raise it." },
  billing: { name: "a lack of credit", cure: "Add credit to the account." },
  credential: { name: "a dead login", cure: "Log in again, or renew the credential." },
  model: { name: "an unavailable model", cure: "Restore access to the model, or choose another." },
  adapter: { name: "an unavailable adapter", cure: "Bring the adapter or its host back." },
  other: { name: "an error", cure: "Remove the cause that the error names." },
};

export function failureKindOf(error: string): FailureKind | null {
  return PATTERNS.find(([, pattern]) => pattern.test(error))?.[0] ?? null;
}
