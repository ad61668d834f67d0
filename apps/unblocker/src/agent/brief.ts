import { join } from "node:path";
import { QUOTE_RULE, quote } from "@blocker/agent";
import { type Playbook, readHomeFile } from "@blocker/playbooks";
import { type HomePaths, readOptional, readResolutionLog } from "@blocker/store";
import type { PreRead } from "../cycle/pre-read.ts";
import { type Permissions, rulesFor } from "./rules.ts";

const LONGEST_MEMORY = 8000;
const LATEST_EVENTS = 20;

/** What is known from before: an earlier blocker, and this cycle's failed tries. */
export interface Earlier {
  prior: PreRead;
  tries: readonly { account: string }[];
}

export interface Briefing extends Permissions {
  playbook: Playbook | undefined;
  earlier: Earlier;
  home: HomePaths;
}

/** Only the rules are ours. Everything else is quoted, since a project or an earlier agent may have had a hand in it. */
export function briefFor(briefing: Briefing): string {
  const { subject, playbook, earlier, home } = briefing;
  const { blocker, body, scope } = subject;
  const { id, title, project, category, user_action_required, where_to_act, check, owner_answer } = blocker;
  const facts = { id, title, project, category, user_action_required, where_to_act, check, owner_answer };
  const factLines = Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  const quotes: [name: string, text: string | undefined][] = [
    ["blocker", `${factLines.join("\n")}\n${body}`],
    [
      "its log",
      readResolutionLog(readOptional(blocker.path) ?? "")
        .slice(-LATEST_EVENTS)
        .join("\n"),
    ],
    ["folders in scope", scope.roots.join("\n")],
    [`playbook ${playbook?.file}`, playbook?.text],
    [`earlier blocker ${earlier.prior.recurrence?.id}`, earlier.prior.history.slice(-LATEST_EVENTS).join("\n")],
    ["tried just now", earlier.tries.map(({ account }) => account).join("\n")],
  ];
  const memory = memoryFiles(home).flatMap((path) => {
    const text = readHomeFile(path, (whole) => whole.trim());
    return text ? quote(path, text, LONGEST_MEMORY) : [];
  });
  return [
    "You are the unblocker. One blocker has stopped another agent's work, and it has been claimed for you.",
    QUOTE_RULE,
    `# Rules\n\n${rulesFor(briefing)
      .map((rule) => `- ${rule}`)
      .join("\n")}`,
    "# The blocker",
    ...quotes.flatMap(([name, text]) => (text ? quote(name, text) : [])),
    ...(memory.length > 0 ? ["# The owner's context and memory", ...memory] : []),
  ].join("\n\n");
}

function memoryFiles({ home, supervisor, memory, status }: HomePaths): string[] {
  const remembered = [
    "MEMORY.md",
    "blocker-operating-taxonomy.md",
    "portfolio-decision-memory.md",
    "project-dependency-map.md",
    "contact-and-stakeholder-context.md",
    "credentialed-service-operations-model.md",
    "playbooks/opaque-secret-installation.md",
    "tools/browser-automation-adapter-contract.md",
    "tools/browser-automation.md",
  ];
  return [
    ...["SUPERVISOR-STARTUP-CONTEXT.md", "SUPERVISOR.md", "SUPERVISOR-AUTHORITIES.md"].map((name) =>
      join(supervisor, name),
    ),
    join(home, "docs", "AGENT-ONBOARDING-CHECKLIST.md"),
    join(home, "pa", "doctor", "OWNER-CONTEXT.md"),
    status,
    ...remembered.map((name) => join(memory, name)),
  ];
}
