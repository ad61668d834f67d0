import { authorityFor, isGeneric, type Playbook, type Subject, statedIn } from "@blocker/playbooks";
import type { Category, ReasonCode } from "@blocker/schema";

/** What a blocker of one category gets. */
export interface Strategy {
  /** Who does the work. Unless it is a `machine`, an agent may at most look things up. */
  worker: "owner" | "person" | "machine" | "time";
  /** The reason with which it goes to the owner. */
  code: ReasonCode;
  /** The rule for an agent. With none, no agent is ever asked. */
  rule?: string;
}

const DECIDE: Strategy = {
  worker: "owner",
  code: "requires_user_decision",
  rule: "Only the owner decides this. Find the concrete options and their trade-offs, and put them in `notes`.",
};

export const STRATEGIES: Record<Category, Strategy> = {
  "Approval needed": DECIDE,
  "User decision needed": DECIDE,
  "Architecture/product decision needed": DECIDE,
  "Payment/billing needed": {
    ...DECIDE,
    rule: "Never pay or accept billing terms. Put the plans, their monthly cost and the page's address in `notes`.",
  },
  "Policy/legal decision needed": { worker: "person", code: "requires_legal_decision" },
  "File/input needed": {
    worker: "person",
    code: "requires_user_input",
    rule: "Follow the owner's answer to find the input. Never make it up.",
  },
  "Manual verification needed": {
    worker: "person",
    code: "requires_user_verification",
    rule: "Follow the owner's answer, and put what you observe in `notes`.",
  },
  "Time/date window needed": { worker: "time", code: "requires_user_verification" },
  "Account/login needed": {
    worker: "machine",
    code: "requires_user_decision",
    rule: "Try one way to log in, once. Stop at anything that needs a payment method.",
  },
  "Credential/API key needed": {
    worker: "machine",
    code: "requires_user_input",
    rule: "A new secret goes straight to its approved destination, and never into your answer or another file.",
  },
  "External service action needed": {
    worker: "machine",
    code: "requires_user_verification",
    rule: "Make only small changes that can be repeated and undone. Verify them from outside the service's dashboard.",
  },
  "External project/team dependency": {
    worker: "machine",
    code: "requires_user_verification",
    rule: "Find out whether the other team has delivered. Never do their work, and never report a blocker for them.",
  },
  "Runtime/tool capability needed": {
    worker: "machine",
    code: "requires_user_input",
    rule: "Provide the missing tool from its official source, outside the project's own files.",
  },
  "Unknown blocker": {
    worker: "machine",
    code: "requires_user_decision",
    rule: "Work out what is being asked, and put the narrowest question for the owner in `reason`.",
  },
};

export const CREDENTIAL: Category = "Credential/API key needed";
export const ACCOUNT: Category = "Account/login needed";

/** Something that only the owner can grant. */
export interface Gate {
  code: ReasonCode;
  missing: string;
}

/** What keeps an agent from acting on this blocker, so that it may only advise. */
export function gateFor({ blocker, grants, destination }: Subject, playbook: Playbook | undefined): Gate | null {
  const authority = authorityFor(blocker.category);
  const { code } = STRATEGIES[blocker.category];
  if (!authority) return { code, missing: `No authority covers "${blocker.category}".` };
  if (blocker.category === CREDENTIAL && !destination) {
    const missing =
      "The project has no approved secret destination, or none is picked, so put the secret in place yourself.";
    return { code, missing };
  }
  if (!grants.enabled.includes(authority)) {
    const missing = `No agent may do this until you run \`blocker authorities enable ${authority}\`.`;
    return { code: blocker.category === CREDENTIAL ? "requires_user_decision" : code, missing };
  }
  if (blocker.category === CREDENTIAL && (!playbook || isGeneric(playbook))) {
    return { code: "requires_user_decision", missing: "No playbook covers this service yet; write or review one." };
  }
  return null;
}

/** Like a credential, this counts only together with the owner's authority. */
export function allowsSignup({ body }: Subject): boolean {
  return ["Signup authorized", "Terms authorized"].every((label) =>
    /^(?:yes|true)$/i.test(statedIn(body, label)[0] ?? ""),
  );
}
