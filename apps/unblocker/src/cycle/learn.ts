import {
  draftPlaybook,
  fileIncident,
  type Incident,
  isGeneric,
  noteTool,
  type Playbook,
  recordQuirk,
  recordSuccess,
} from "@blocker/playbooks";
import { messageOf } from "@blocker/schema";
import type { Prospect } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import { ACCOUNT, CREDENTIAL } from "../strategies.ts";
import type { Try } from "./tries.ts";
import type { Turn } from "./turn.ts";

/**
 * Drafts a playbook from what an agent did where none applied. For a credential it is what the agent would do,
 * which the owner must see first.
 */
export async function draftFrom(run: RunContext, { subject }: Prospect, last: Try): Promise<Playbook | undefined> {
  const { answer, playbook, verdict } = last;
  const { title, category, tags, blocked_because } = subject.blocker;
  const isWorthIt = verdict?.state === "passed" || (category === CREDENTIAL && answer?.outcome === "unresolvable");
  if (!answer?.steps.length || !isWorthIt || (playbook && !isGeneric(playbook))) return undefined;
  const outline = {
    name: title,
    applies_to: [category, ...(tags.length > 0 ? tags : [title.replaceAll(",", "")])],
    service: answer.service,
    tags,
    prerequisites: [`The blocker is like this one: ${blocked_because ?? title}`],
    steps: answer.steps,
    failures: answer.lessons.filter(({ about }) => about === "playbook").map(({ text }) => text),
    verification: [verdict?.state === "passed" ? `A check shows that ${verdict.detail}.` : "Not known yet."],
    followUp: ["The project's own agent resumes its work."],
  };
  return remembering(run, () => draftPlaybook(run.paths, outline));
}

/** Writes down what the tries taught, and returns the files. It never throws: the outcome is stored already. */
export async function learn(turn: Turn): Promise<string[]> {
  const { run, tries } = turn;
  const { paths } = run;
  const now = run.catalog.context.now();
  const writes = tries.flatMap((one): (() => Promise<string | null>)[] => {
    const { playbook, answer, verdict } = one;
    const lessons = (about: string): string[] =>
      answer?.lessons.filter((lesson) => lesson.about === about).map(({ text }) => text) ?? [];
    const toolNotes = lessons("browser").map((text) => () => noteTool(paths, "Browser automation", text, now));
    if (verdict?.state !== "passed") {
      const incident = incidentOf(turn, one, lessons("failure"));
      return incident ? [() => fileIncident(paths, incident, now), ...toolNotes] : toolNotes;
    }
    // Steps that failed get no credit for what an agent then did.
    const hasFailed = tries.some((other) => other !== one && other.playbook?.file === playbook?.file);
    if (!playbook || isGeneric(playbook)) return toolNotes;
    return [
      ...(hasFailed ? [] : [async () => (await recordSuccess(paths, playbook.file, now)).path]),
      ...lessons("playbook").map((text) => async () => (await recordQuirk(paths, playbook.file, text)).path),
      ...toolNotes,
    ];
  });
  const written = new Set<string>();
  for (const write of writes) {
    const path = await remembering(run, write);
    if (path) written.add(path);
  }
  return [...written];
}

/** A failure is worth keeping when the next blocker of its kind would meet it too. */
function incidentOf({ prospect, tries, cycle }: Turn, one: Try, lessons: string[]): Incident | null {
  const { title, path, category, where_to_act } = prospect.subject.blocker;
  const { playbook, answer, verdict, code, account } = one;
  const lacksPlaybook = category === ACCOUNT && (!playbook || isGeneric(playbook));
  const lesson =
    lessons.join(" ") ||
    (code === "requires_human_verification" && "This service has a step that only a person can take.") ||
    (!answer && (verdict?.state === "failed" || code === undefined) && `${playbook?.file} needs mending.`) ||
    (lacksPlaybook && "No playbook covers this service.");
  if (!lesson) return null;
  const ending = cycle.outcome === "deferred" ? "It was released." : "It was put to the owner.";
  return {
    title,
    service: answer?.service || playbook?.service || where_to_act || "Not known.",
    attempted: answer ? answer.steps.join("; ") || "An agent looked into it." : `The steps of ${playbook?.file}.`,
    wentWrong: account,
    recovery: one === tries.at(-1) ? ending : "Another way was tried.",
    lesson,
    blockerPath: path,
  };
}

async function remembering<T>({ warnings }: RunContext, write: () => Promise<T>): Promise<T | undefined> {
  try {
    return await write();
  } catch (error) {
    warnings.push(`The memory could not be written: ${messageOf(error)}`);
    return undefined;
  }
}
