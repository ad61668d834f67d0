import { terms } from "../../classify/terms.ts";
import { TRANSLATED } from "./translations.ts";

/** How the label, column or subheading of each kind of field starts. The first kind that fits is taken. */
export const FIELDS = {
  status: terms(`(current |overall |phase |task )?status, state, ${TRANSLATED.status}`),
  resolved: terms(`(date )?resolved, closed, cleared, lifted$, answer$, ${TRANSLATED.resolved}`),
  waits: terms(`blocked (by|on|until), waiting( on| for)?, waits on, awaiting, depends on, ${TRANSLATED.waits}`),
  category: terms(`(blocker )?(category|type|kind), ${TRANSLATED.category}`),
  priority: terms(`priority, severity, urgency, ${TRANSLATED.priority}`),
  about:
    terms(`id, #, ref, (last )?(date|updated|checked), last *ed, time*, since, blocked since, age, days*, opened, raised, reported, reporter, by$,
    logged, detected, discovered, created, added, found, first seen, effort, estimate, eta, due, deadline, decision needed by, needed by, owner$, owners, assign*,
    who$, who (can|needs|must), responsible, agent$, author, maintainer, project$, repo$, version$, branch, commit, department, files?$, location, links?, source, total, count,
    ${TRANSLATED.about}`),
  ask: terms(`(required |needed |next |owner |user |human |manual |exact |your )?(owner |user |human )?(actions?|ask|request), needs?$, needed, where to fix, still needed, remaining$, required$, requires$, required next,
    needs? from, (decision|input|help) (needed|required), (needed|required) (decision|input), questions?$, what (is |'s )?(needed|required), what's needed,
    what (i|we|you|the *|a *) (needs?|must|have to|should), what to do, what (would |will )?(unblocks?|clears?|resolves?|fix(es)?|settles?|closes?), (how |steps |needed )?to (unblock|resolve|fix|clear|resume|proceed),
    unblocks? (with|when|by|path|condition|steps?|action|plan|criteria), unblock$, (what )?unlocks? (it|with), unblocker, unblocking, * (* )?unblock$, to close, (next |remaining )unblock*, next steps?, next$,
    (suggested |proposed |required )?(resolution|fix|solution|remedy)( plan| path| steps| needed| required)?$, plan$, exit criteria,
    ${TRANSLATED.ask}`),
  because:
    terms(`why$, why (it|this(?! (file|doc))|is|i|we|blocked|blocking), why … (cannot|can't|blocked|stopped|stuck), (blocked |blocking |block )?reason, because, blocked because, (root )?cause, problem*, issue$,
    (* )?(* )?blocker$, blockers$, blocking issue, what$, what (happen(ed|s)|failed|broke|went wrong), what's (blocked|blocking|wrong), what (is )?(blocked|blocking|missing),
    description, details?, summary, condition$, symptoms?, context, situation, error$, evidence, observed, ${TRANSLATED.because}`),
  recommended: terms(`recommend*, suggest*, propos*, ${TRANSLATED.recommended}`),
  unblocks:
    terms(`(what it |what this )?(un)?blocks, blocking$, affect(s|ed), impact*, holds up, blocked (work|tasks?|items?), consequences?,
    ${TRANSLATED.unblocks}`),
  where: terms("where$, where to, url"),
  other:
    terms(`tried, attempt*, what (remains|is left|i|we|the|was|has), remaining (work|problems), work (completed|done), possible (solutions|fixes), done( so far)?$, temporary handling, what is not, workarounds?, mitigation*, fallback, meanwhile, options?, alternatives?, notes?$,
    risk$, updates?$, result, verified, verification, expected, actual, repro*, steps, command, logs?$, task$, phase$, scope, (technical|error) (details|output), purpose, legend, plan b`),
};

export type FieldKind = keyof typeof FIELDS;

/** Columns that say what a row is about. */
export const SUBJECT_COLUMN =
  terms(`title, name, (missing )?item, task, ticket, story, feature, work(?!tree| that)*, blocker, impediment, obstacle, issue, problem, what(?! (i|we|was) (tried|did|done)), summary,
  description, (open )?(question|decision), ${TRANSLATED.subject}`);

/** Columns that name a row by what it asks for, when they come first. */
export const NEED_COLUMN = terms(
  `(what is |what's |still )?(needed|required), (what (i|we) )?needs?, needed from( *)?( *)?, request, ask, ${TRANSLATED.ask}`,
);

/** Columns that say what stops the thing that a row names. */
export const REASON_COLUMN = terms(
  "(* )?(* )?(blocker|blocked by|blocked on|waiting on|reason|issue|problema|description|descri(pcion|cao|zione)|beschreibung|описание)",
);
