import type { Credential, Subject } from "@blocker/playbooks";
import { REASON_CODES, shellWord } from "@blocker/schema";
import { ACCOUNT, allowsSignup, CREDENTIAL, STRATEGIES } from "../strategies.ts";
import type { Access } from "./access.ts";

export interface Permissions {
  subject: Subject;
  access: Access;
  /** The files that it may use. */
  credentials: readonly Credential[];
  /** The one whose values the browser can type. */
  typed: Credential | undefined;
}

const ALWAYS = [
  "Clear only the blocker. Do none of the work that waits on it, change no project's files, and make no change with git.",
  "Touch nothing outside the folders in scope.",
  "Leave the blocker's file, the authorities and the playbooks alone, and run no `blocker` command that changes anything.",
  "Never decide or approve for the owner. Never pay, delete, downgrade, transfer ownership or make up a missing input.",
  "Where a playbook or an earlier fix applies, start from its steps. Do not repeat a step that has failed.",
  "Stop at a CAPTCHA, a second factor, single sign-on or an identity check: that is requires_human_verification.",
  "Put no secret and no personal data in your answer. Name where a secret is, never its value.",
  "Say `resolved` only of what you have observed. It counts only if the blocker's check then passes.",
  `The codes for \`reason\` are ${REASON_CODES.join(", ")}.`,
];

const BROWSING = [
  "Use the web only through the playwright tools. Their profile is fresh, and holds no login.",
  "On each page: navigate, wait for it, take a snapshot, act by the snapshot's references, and take another to see the effect.",
  "Never use a CSS selector, and never give a tool a file name. Close the browser when you are done.",
];

export function rulesFor({ subject, access, credentials, typed }: Permissions): string[] {
  const { category } = subject.blocker;
  const rules = [
    access.mayAct
      ? "The owner has allowed you to act on this kind of blocker. Go on until it is cleared, or until a rule stops you."
      : "You may only look and advise: change nothing anywhere. Put what you would do in `steps`.",
    STRATEGIES[category].rule,
    category === ACCOUNT &&
      !allowsSignup(subject) &&
      "Make no account and accept no terms: that is requires_user_decision.",
    category === CREDENTIAL && access.mayAct && destinationRule(subject),
    access.shell && credentials.length > 0
      ? `You may use these credential files and no others, without printing them: ${credentials.map(({ path }) => path).join(", ")}.`
      : "Read no credential file.",
    typed &&
      `To enter a secret, type its name, and the browser fills in its value: ${Object.keys(typed.variables).join(", ")}.`,
    ...ALWAYS,
    ...(access.browser ? [`Visit only these hosts: ${subject.grants.hosts.join(", ")}.`, ...BROWSING] : []),
  ];
  return rules.filter((rule) => typeof rule === "string");
}

function destinationRule({ destination }: Subject): string | false {
  if (!destination) return false;
  return "file" in destination
    ? `The approved destination is the file ${destination.file}.`
    : `The approved destination is the stdin of: ${destination.command.map(shellWord).join(" ")}`;
}
