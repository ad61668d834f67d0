import { terms } from "../../classify/terms.ts";
import { TRANSLATED } from "./translations.ts";

/** Sections that teach or show how blockers are written. Nothing in them is real. */
export const GUIDE =
  terms(`templates?, (entry |blocker |output )?format, examples?, sample (entry|blocker), legend, how (to|this|it), what (does |do |doesn t )?(not )?(counts?|qualif*|belongs?|goes), what (is|isn t|is not|makes) (a|an), why this (file|doc*), before you, when to, ^usage$,
  instructions?, (resume|resumption|restart|recovery|hand ?off|handover) (instructions|steps) (for|to), guidelines?, conventions?, glossary, vocabulary, definitions, definition$, definitions? of (done|ready|(a )?block*), (avoiding|preventing) block*, ^categori[sz]ation$, quick reference, tips, best practices, faq,
  troubleshooting, ^clearing$, ^life ?cycle$, common, typical, types of, block(er)? types, categories, statuses, (severity|priority|status) (levels?|key|values|guide|scale), blocker (severit*|priorities|levels)$, using this (file|page|doc*), frequent blockers,
  (finding|resolving|tracking|managing|removing|escalating|logging|detecting|reporting|writing|adding|closing|recording) (an? )?(new )?(blockers?|entry|blocked),
  ^(choosing|listing|viewing|creating|claiming) blockers$, ^handling, handle, identify*, dealing with, (when|if) (you are |you're |you get )?(blocked|stuck),
  ${TRANSLATED.guide}`);

/** Sections that stand beside blockers and hold none. */
export const ASIDE =
  terms(`${GUIDE.list}, notes?, risks?, concerns?, potential, possible, (can|could|may|might|will) block( you| us| soon| later)?, future, upcoming, ^action items$, ^(priority|recommended|suggested) actions$, guardrails, ^standing (rules|orders|constraints), anticipated, assumptions?, rules?,
  off limits, process, procedure, protocol, policy, (resolution )?workflow, escalation*, checklist, ^(demo )?runbook$, ^priority (and )?effort$, metrics, ^measurements$, stats, statistics, summary( table)?, overview,
  purpose, about, contents, references?, related*, links, see also, contacts?, (change|update|attempt|run) ?log, ^commands$, priority order, lessons*, next (steps?|session), ^background$, test results, ^re ?test result$, prevention,
  optional, deferred, ^punted to, backlog, (known |active |current )?(limitations?|constraints), (technical|tech) debt, warnings?, watch ?(list|items)?,
  observations?, under control, what works, working, decisions (made|taken|log), out of scope, ^fix plan$, workarounds?, mitigations?, timeline, recommendations?,
  ^(* )?hypothes*$, ^(diagnosis|investigation|analysis|findings|conclusion)$, ^files (changed|modified|touched), ^how (we|i), ^who to,
  went well, deviations?, verified, (?<!blocked on )evidence, ^(once|after|if) (these|this|you|something), progress (despite|so far), meanwhile, parking lot, contingency, criteria$, ^exit criteria for, ^stretch goals, ideas?, post launch, later$, ${TRANSLATED.aside}`);

/** Sections that report on the work, in which only what says so is a blocker. */
export const REPORT = terms(
  "known issues, ^(design |scope )?decisions, ^dependencies, ^environment, ^(current |overall |project )?(status|state)",
);

/** How an entry starts that is filed with blockers but is of another kind. */
export const REMARK = terms(
  "(decision|dec|adr|risk|rsk|note|lim|limitation|assumption|constraint|deviation|lesson) ?#, r0#, known (gap|limitation), (limitation|note|info|说明) ?[:：)], ^see, fyi, optional ?[:)], if, otherwise",
);

/** How the heading of a list ends, rather than that of one entry. */
export const COLLECTION =
  terms(`items, issues, defects, dependencies, gaps, decisions, questions, actions, inputs, tasks, gates,
  ^(* (?=decisions|approvals))?(decisions|approvals|access|inputs?|information) (needed|required)( from( *)? *)?,
  ^(from|for) (the )?*( *)?, ^(sprint|phase|week|day|session|iteration|round|run|wave|stage|milestone) #( #)?[a-z]?`);

/** Says that what follows stops nothing. */
export const NOT_BLOCKING =
  terms(`non ?block(ing|ers?|ed), nothing (is )?(blocked|held up), not (a |an |yet |*ly )?(hard |release |launch |mvp |code )?block(s|ing|ers?|ed)?, not a (* )?(* )?blocker, not (confirmed|real|true|current) blockers, blocks? neither,
  no longer (a )?block*, not to be (a )?blockers?, blockers (that|which) (do not|don't|did not) (exist|apply), (neither|none of (these|them)) (blocks|holds up), (does|do|did|will)( not|n't) block, won't block, nice to have, blocks nothing, holds? (nothing up|up no *), (nothing|no *) waits, (has|have|is|are) no (* )?blockers?, ${TRANSLATED.notBlocking}`);

/** Sections of entries that have been dealt with. */
export const PAST =
  terms(`resolved, closed, cleared, fixed, solved, done, completed, (* )?tasks completed, complete$, finished, unblocked, archived, archive$, history,
  historical, past, previous(ly)?, former(ly)?, ex blockers, superseded, retired, answered, resolution (log|history), handled, (we|i) got past, (these )?used to be, won t fix, ^already (recorded|done|completed|fixed|resolved)$, 历史, ${TRANSLATED.settled}`);

/** How a file that tells of blockers long overcome introduces or sums up itself. */
export const RETROSPECT =
  terms(`^resolved (by|in|on), and their (solutions|resolutions|fixes), how (they were|each (one )?was|i|we) (resolved|solved|fixed|removed|overcame|overcome),
  ^all (* )?(* )?blockers (were|are|have been) (resolved|cleared), ^the (# )?blockers below (were|are|have been) (all |fully )?(resolved|cleared)(.|$| on), ^no blockers remain, the (resolutions|fixes|solutions) applied`);

/** How a line says that the list after it has been dealt with. */
export const DEALT_WITH = terms(
  "(were|are|is|been|all|since) (now |all |since )?(resolved|fixed|cleared|closed|solved|dealt with|handled):?, have since been (removed|solved|overcome):?",
);

/** Files that instruct, exemplify or look back. */
export const NOT_A_NOTE =
  /(?:^|\/)(?:\.?(?:skills|commands|prompts|templates?|examples?|issue_template)|\.(?:claude|github|opencode|cursor)\/(?:agents|rules|instructions))\/|(?:^|[/._-])(?:template|example|prompt|instructions)\.\w+$|(?:^|\/)(?:template[_-][^/]*|skill|change-?log[^/]*|changes|history|release[_-]?notes|contributing)\.\w+$/;

/** Files that say how the work stands, in which a bare `Blocked:` or `Waiting` is meant literally. */
export const STATUS_FILE =
  /stat(?:us|e)|progress|hand-?o(?:ff|ver)|to-?do|task|stand-?up|context|board|kanban|sprint|worklog|next|now|session|continue|notes|update/;

/** How an agent's instructions address it. */
export const INSTRUCTION_OPENING = terms("you are (a|an|the), your (role|job|task) is, use this skill");

/** Front matter that only an agent's instructions have. */
export const INSTRUCTION_KEY = terms("allowed tools, argument hint, tools, applyto, alwaysapply, globs");
