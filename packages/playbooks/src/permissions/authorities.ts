import type { Category } from "@blocker/schema";

/** Everything that the owner can allow. Nothing is allowed until they do. */
export const AUTHORITIES = {
  "service-changes": "Make small, reversible changes in outside services",
  accounts: "Log in to services, and sign up where a blocker allows it",
  credentials: "Create and rotate keys, into an approved destination",
  "local-tools": "Install and start tools on this machine",
  coordination: "Remind or ask another team",
  "credential-read": "Use the credential files that a blocker names",
  browser: "Give an agent an isolated browser, for the allowed hosts",
  shell: "Give an agent a shell, with all your rights",
} as const;

export type Authority = keyof typeof AUTHORITIES;
export const AUTHORITY_NAMES = Object.keys(AUTHORITIES) as Authority[];

/** The operating taxonomy. No authority covers the other categories: they need the owner, a person or time. */
const BY_CATEGORY: Partial<Record<Category, Authority>> = {
  "External service action needed": "service-changes",
  "Account/login needed": "accounts",
  "Credential/API key needed": "credentials",
  "Runtime/tool capability needed": "local-tools",
  "External project/team dependency": "coordination",
};

/** The authority under which something may be done about a blocker of this category. */
export function authorityFor(category: Category): Authority | undefined {
  return BY_CATEGORY[category];
}

export function matchAuthority(text: string): Authority | undefined {
  const name = text.toLowerCase().replace(/[\s_]+/g, "-");
  return AUTHORITY_NAMES.find((authority) => authority === name);
}
