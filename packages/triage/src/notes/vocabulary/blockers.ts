import { terms } from "../../classify/terms.ts";
import { TRANSLATED } from "./translations.ts";

/** Names one blocker, or the state of being blocked. */
export const BLOCKER = terms(
  `blocker, blocked, blocking issue, impediment, roadblock, showstopper, ${TRANSLATED.blocker}`,
);

/** Names a list of them. */
export const BLOCKERS =
  terms(`blockers, blocker s, (what('s| is)|things( are)?|items|issues|prerequisites) blocking( (the )?*)?, what('s| is) (*ly|still) blocking (the )?*( in order)?, what blocks, blocking (owner |user |open )?(issues|items|problems|questions|decisions|dependencies|bugs),
  impediments, roadblocks, hold ?ups, (show|ship) ?stoppers, ${TRANSLATED.blockers}`);

/** Headings for work that waits on someone, which do not use the word. */
export const WAITING =
  terms(`(waiting|awaiting|stuck)( on| for)?( (the |a )?(you|user|owner|human|client|others|other (teams|people)|some(one|body)( else| outside)?|third parties|vendors?|person|input|external|approval|decisions?))?,
  held up by, ^(still )?blocking( (us|me|(the )?(launch|release|upgrade|migration)|(the )?(phase |milestone |m)#))?, (who|what) (we are|we're|i am|i'm) waiting (on|for), what('s| is) stopping (us|me), needs? (a |the )?(human|owner|client|your?)( (action|input|decision|attention))?( (before|to) … (continue|proceed))?, (human|owner) (actions?|input) (needed|required|pending),
  (pending|required|outstanding) (human|owner) actions?, block(ed|ing) (needs?|a?waiting) … *`);

/** In the heading of a list, whatever else it says. */
export const ASKS_OF_PEOPLE = terms(
  `^(things|items|what|work|tasks), (needs?|requires?|waiting (on|for)|(needed|required) from) (the |a )?(you|owner|human|person|client|user|maintainer), holding up`,
);

/** In the title of a file about one blocker. */
export const NAMES_ONE = terms(
  "blocker($|:| [—–-] ?*| (* )?*#*), # blocked:, ^(task|ticket|issue) *#*:, ^stopp(ed|ing):, ^blocked (on|by|at) *#*:",
);

/** In such a title, says what has happened. */
export const HALTED = terms("stopped, halted, stuck, fail(s|ed|ing)?, cannot, can't, missing, blocked");

/** Blockers of other kinds: software, medicine and sport. */
export const OTHER_SENSE = terms(
  `(ads?|pop ?up|tracker|script|cookie|banner|site|website|call|spam|bot) ?blockers?,
  (navigation|route|receptor|calcium channel|puberty) blockers?, useblocker`,
);

/** The title of a list of things that a program refuses. */
export const BLOCKLIST = terms(
  "blocked (senders|domains|servers|instances|hosts|ips?|addresses|sites|urls|users|accounts|words|terms|countries|commands)",
);

/** Words that narrow a list of blockers without naming any one of them. */
export const QUALIFIER =
  terms(`active, open, current, currently, known, remaining, outstanding, new, pending, unresolved, ongoing,
  recent*, (this|last) (week|month|sprint|session), (mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?, so far, still, now, right now, today, main, primary, key, top, biggest, only, one, two, three, single, sole, true, remains?, real, exact, hard, soft, partial, external, internal, technical,
  critical( path)?, high, medium, low, major, minor, urgent, p#, tier, priority, severity, red, yellow, orange, escalated, parked, on hold,
  release, launch, production, deployment, items?, tasks?, work, issues?, tickets?, stories, features?, versions?, list, log, details?,
  entries, register, tracker, status, md, the, all, any, what's, what is, why, by, on, for, and, or, of, in, at, to, a?waiting, encountered,
  found, hit, identified, needs?, needed, required, requires?, immediate, actions?, human, owner, user, client, your?, input, decisions?, questions,
  blocking, progress, upstream, ${TRANSLATED.open}, ${TRANSLATED.now}`);

/** Qualifiers that say of a list that it still stops work, or how badly. */
export const LIVE =
  terms(`active, open, current, remaining, outstanding, new, pending, unresolved, ongoing, hard, external, critical, high, major, urgent, p0, p1, red,
  escalated, on hold, a?waiting, needs?, needed, required, requires?, immediate, human, owner, you, blocking, ${TRANSLATED.open}`);

/** Beside these, a heading's entries are not all blockers. */
export const CONCERN =
  terms(`concerns?, risks?, (open )?questions?, issues?, notes?, considerations?, dependencies, challenges?,
  warnings?, gotchas?, caveats?, assumptions?, constraints?, limitations?, gaps?, debt, watch*, unknowns, follow ?ups?, next steps?,
  todos?, decisions, ${TRANSLATED.concern}`);

/** Words of a heading that reports on the work as a whole, and names no part of it. */
export const OVERVIEW =
  terms(`${QUALIFIER.list}, ${BLOCKERS.list}, ${BLOCKER.list}, position, state, project, summary, overview,
  handoff, hand off, session, reason, report, context, result, verdict, final, overall, executive, update`);
