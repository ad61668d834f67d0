import { Scope } from "@blocker/claims";
import { labelKey, readLabels, splitFrontMatter } from "@blocker/markdown";
import { destinationFor, localDisk, runCheck, type Subject, type Verdict } from "@blocker/playbooks";
import { type Blocker, type Project, UNKNOWN_CATEGORY } from "@blocker/schema";
import { readOptional } from "@blocker/store";
import type { RunContext } from "./run-context.ts";

/** The log repeats what agents and programs said, which must never read as the blocker's own statement. */
const LOG_HEADING = /^#{1,6} +Resolution log\b/im;
const DECISION_LABELS = ["Decision / delivery needed", "Decision needed"].map(labelKey);

/** Null when its file has gone. An unknown blocker is given the category that its words suggest. */
export async function subjectOf(run: RunContext, stated: Blocker): Promise<Subject | null> {
  const text = readOptional(stated.path);
  if (text === null) return null;
  const [body = ""] = (splitFrontMatter(text)?.body ?? text).split(LOG_HEADING, 1);
  const category =
    stated.category === UNKNOWN_CATEGORY ? (await import("./suggest.ts")).suggestCategory(stated) : stated.category;
  return {
    blocker: { ...stated, category },
    body,
    scope: new Scope(stated, projectOf(run, stated), localDisk()),
    grants: run.grants,
    destination: destinationFor(run.destinations, stated.project_path, body),
  };
}

export function projectOf({ view }: RunContext, { project_path }: Blocker): Project | undefined {
  return view.snapshot.projects.find(({ project }) => project.path === project_path)?.project;
}

export function decisionIn(body: string): string | null {
  const labels = readLabels(body);
  const text = DECISION_LABELS.map((key) => labels.get(key)?.text).find(Boolean);
  return text && !/^[_(]*(?:none|not applicable|n\/a)\b/i.test(text) ? text : null;
}

/** The paths outside its scope that clearing it would touch. */
export function straysOf({ blocker, body, scope }: Subject): string[] {
  const texts = [blocker.where_to_act, blocker.user_action_required, decisionIn(body), ...blocker.related_work];
  return scope.strays(texts.filter(Boolean).join("\n"));
}

export function verify({ catalog, grants, signal }: RunContext, { scope }: Subject, check: string): Promise<Verdict> {
  const { env, now } = catalog.context;
  return runCheck(check, { scope, hosts: grants.hosts, env, now: now(), signal });
}
