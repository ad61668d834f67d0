import type { Scope } from "@blocker/claims";
import { type Blocker, redactSecrets, shellWord } from "@blocker/schema";
import { authorityFor } from "../permissions/authorities.ts";
import { authorizedCredentials } from "../permissions/credentials.ts";
import type { Destination } from "../permissions/destinations.ts";
import type { Grants } from "../permissions/grants.ts";
import { allowsUrl } from "../permissions/hosts.ts";
import { fill, placeholdersIn, valuesOf } from "../playbook/placeholders.ts";
import type { Playbook } from "../playbook/playbook.ts";
import { refusalOf } from "./refusal.ts";

const LONGEST_VALUE = 2000;
const ADDRESS = /\b[a-z][a-z\d+.-]{1,20}:\/\/[^\s"']*/gi;

/** One blocker, with all that decides what may be done for it. */
export interface Subject {
  blocker: Blocker;
  /** Its file's text below the front matter, without the resolution log. */
  body: string;
  scope: Scope;
  grants: Grants;
  destination: Destination | null;
}

/** Why a playbook's steps may not run for this blocker, and what would let them. Null when they may. */
export function obstacleTo(playbook: Playbook, subject: Subject): string | null {
  const { blocker, body, grants, destination } = subject;
  const authority = authorityFor(blocker.category);
  const credentials = Object.values(playbook.credentials);
  if (!authority) return `no authority covers "${blocker.category}"`;
  if (!playbook.categories.includes(blocker.category)) return `its applies_to does not list "${blocker.category}"`;
  const needed = [authority, ...(credentials.length > 0 ? (["credential-read"] as const) : [])];
  const missing = needed.filter((name) => !grants.enabled.includes(name));
  if (missing.length > 0) return `it needs \`blocker authorities enable ${missing.join(" ")}\``;
  const unnamed = credentials.find((file) => !authorizedCredentials(body, grants).includes(file));
  if (unnamed) return `the blocker lacks the line "Credential read authorized: ${unnamed}"`;
  if (!destination && playbook.run.some((step) => step.secret))
    return 'the project has no approved secret destination, or no "Secret destination:" line picks one of its own';
  const values = valuesOf(blocker, body);
  const faults = playbook.run.flatMap(({ command }) => command.map((word) => faultIn(word, values, subject)));
  const unfilled = blocker.check ? undefined : placeholdersIn(playbook.check ?? "").find((name) => !values.has(name));
  return faults.find(Boolean) ?? (unfilled ? mustSay(unfilled) : obstacleToProof(playbook, subject));
}

/** Why the check that would prove the work cannot run. Nothing is changed that was meant to be proved and cannot be. */
export function obstacleToProof(playbook: Playbook | undefined, subject: Subject): string | null {
  const check = provingCheck(playbook, subject);
  const refusal = check && refusalOf(check, { scope: subject.scope, hosts: subject.grants.hosts });
  return refusal ? `the check that would prove it cannot run, since ${refusal}` : null;
}

/** The blocker's own check, else the playbook's. */
export function provingCheck(playbook: Playbook | undefined, subject: Subject): string | null {
  return subject.blocker.check ?? (playbook ? checkOf(playbook, subject) : null);
}

/** The playbook's own check for this blocker. Null when it has none, or the blocker lacks a value for it. */
export function checkOf({ check }: Playbook, { blocker, body }: Subject): string | null {
  const values = valuesOf(blocker, body);
  return check && placeholdersIn(check).every((name) => values.has(name)) ? fill(check, values) : null;
}

function faultIn(template: string, values: ReadonlyMap<string, string>, { scope, grants }: Subject): string | null {
  const names = placeholdersIn(template);
  if (names.length === 0) return null;
  for (const name of names) {
    const value = values.get(name);
    if (!value) return mustSay(name);
    if (value.length > LONGEST_VALUE) return `the blocker's ${name} is longer than ${LONGEST_VALUE} characters`;
    // Many tools read `@name` as a file to send.
    if (/^[-@]/.test(value)) return `the blocker's ${name} starts with "${value[0]}", and would read as an option`;
    if (redactSecrets(value) !== value) return `the blocker's ${name} looks like a secret`;
    const leavesScope = !/\s|:\/\//.test(value) && !scope.allows(value);
    if (leavesScope || scope.strays(value).length > 0) return `the blocker's ${name} is a path outside its scope`;
  }
  const fixed = addressesIn(template).map((url) => url?.origin);
  const chosen = addressesIn(fill(template, values)).filter((url) => !url || !fixed.includes(url.origin));
  for (const url of chosen) {
    if (!url?.host) return `the blocker's ${names.join(" or ")} is no web address`;
    if (!allowsUrl(grants.hosts, url))
      return `it needs \`blocker authorities enable ${shellWord(`host:${url.host}`)}\``;
  }
  return null;
}

function mustSay(name: string): string {
  return `the blocker must say ${name}=VALUE`;
}

function addressesIn(text: string): (URL | null)[] {
  return (text.match(ADDRESS) ?? []).map((address) => (URL.canParse(address) ? new URL(address) : null));
}
