import type { Grants, Playbook, Subject } from "@blocker/playbooks";
import { type Gate, gateFor } from "../strategies.ts";

/** The least that an agent needs for one blocker, within what the owner has enabled. */
export interface Access {
  /** What keeps it from acting, so that it may only look and advise. */
  gate: Gate | null;
  shell: boolean;
  browser: boolean;
}

export function accessFor(subject: Subject, playbook: Playbook | undefined): Access {
  const gate = gateFor(subject, playbook);
  return { gate, shell: !gate && subject.grants.enabled.includes("shell"), browser: hasBrowser(subject.grants) };
}

/** With no host the browser would be free to go anywhere. */
export function hasBrowser({ enabled, hosts }: Grants): boolean {
  return enabled.includes("browser") && hosts.length > 0;
}
