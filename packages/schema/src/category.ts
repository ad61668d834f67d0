/** Who can clear each category: only the owner's word, any person, or an agent too. */
const CLEARED_BY = {
  "Approval needed": "owner",
  "User decision needed": "owner",
  "Account/login needed": "person",
  "External service action needed": "agent",
  "Credential/API key needed": "person",
  "Payment/billing needed": "owner",
  "File/input needed": "person",
  "Policy/legal decision needed": "owner",
  "Architecture/product decision needed": "owner",
  "Manual verification needed": "person",
  "External project/team dependency": "agent",
  "Time/date window needed": "agent",
  "Runtime/tool capability needed": "agent",
  "Unknown blocker": "agent",
} as const;

export type Category = keyof typeof CLEARED_BY;
export const CATEGORIES = Object.keys(CLEARED_BY) as Category[];
export const UNKNOWN_CATEGORY: Category = "Unknown blocker";

export function wantsPerson(category: Category): boolean {
  return CLEARED_BY[category] !== "agent";
}

/** Only the owner's answer, or its source, closes a blocker of this category. */
export function needsOwnersWord(category: Category): boolean {
  return CLEARED_BY[category] === "owner";
}

/** The categories that `text` is a part of, ignoring case and punctuation. */
export function matchCategories(text: string): Category[] {
  const part = lettersOf(text);
  return part ? CATEGORIES.filter((category) => lettersOf(category).includes(part)) : [];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[\s/_-]+/g, "");
}
