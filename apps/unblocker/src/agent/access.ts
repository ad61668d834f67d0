import { type Grants, obstacleToProof, type Playbook, type Subject } from "@blocker/playbooks";
import { gateFor } from "../strategies.ts";

/** The least that an agent needs for one blocker, within what the owner has enabled. */
export interface Access {
  /** Otherwise it may only look and advise. */
  mayAct: boolean;
  shell: boolean;
  browser: boolean;
}

export function accessFor(subject: Subject, playbook: Playbook | undefined): Access {
  const mayAct = !gateFor(subject, playbook) && !obstacleToProof(playbook, subject);
  return { mayAct, shell: mayAct && subject.grants.enabled.includes("shell"), browser: hasBrowser(subject.grants) };
}

/** With no host the browser would be free to go anywhere. */
export function hasBrowser({ enabled, hosts }: Grants): boolean {
  return enabled.includes("browser") && hosts.length > 0;
}
