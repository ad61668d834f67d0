import { anyOf, terms } from "../../classify/terms.ts";
import { BLOCKER, BLOCKERS } from "./blockers.ts";
import { TRANSLATED } from "./translations.ts";

const EITHER = anyOf(`${BLOCKERS.list}, ${BLOCKER.list}, blocking, blo(qu|k|cc|cker)*, блок*, 阻断, 막힌`);
const NONE = anyOf(TRANSLATED.none);

/** Words that a denial may hold anywhere without changing its sense. */
export const FOR_NOW =
  terms(`currently, yet, so far, for now, right now, today, as of (now|today|# # #|# * #|* #), at (this time|the moment|present), there (is|are), (i|we) have,
  ${TRANSLATED.now}`);

/** How a line starts, without those, when it reports that there is nothing to report. */
export const NOTHING =
  terms(`none(?! of), nothing(?! (can|works|runs|builds|(* )?(* )?* until)), nil, null, n/a, na$, no$, empty$, tbd$, todo$, 0$, false$, all clear, clear$,
  not blocked, no … ${EITHER} (remains?|exists?|(is|are) (left|known|open)), no (open|active|known) * blocks, no (task|item|ticket|work)s? (is|are) (marked )?blocked, nobody and nothing, (nobody|no one) is (stuck|blocked)$, all … (resolved|cleared|closed|unblocked), (no|zero) ((?!access|key|way)* )?(* or |*/)?(* )?(* )?${EITHER},
  no (open|active|current|known|outstanding|unresolved|pending|major|critical|new|remaining) (items?|issues?|tasks?|entries|concerns?|risks?|ones),
  no (items|issues|tasks|entries|concerns)( are| at|$), no others?( known)?$, no (* )?(* )?(* )?(identified|reported|recorded|logged|encountered|found)$,
  ${NONE}($| ?[.。(（]| (bekannt*|offen*|активных)| ?(* )?${EITHER}), (暂无|无|没有|沒有|無)…${EITHER}, …${EITHER}…${NONE}$, ${EITHER} (* )?нет`);

/** All that a later day of a log may say of blockers that an earlier one named. */
export const AS_BEFORE = terms(
  "(still )?(the )?same( (ones?|blockers?))?( as (above|before|yesterday|*day|(last|previous) *))?, (unchanged|no changes?)( since (# #|*day|(last|the last) *)| from *day)?, (as|see) (above|before|yesterday), ditto",
);

/** Prose about the file or about blockers in general, and the blanks of a template. */
export const ABOUT_BLOCKERS =
  terms(`(this|the following) (file|document|doc|page|log|list|section|table|register), anything (that|which|stuck|blocking|preventing),
  (items|things|tasks|issues|work|blockers|decisions|questions|entries) (that|which|only|where|requiring|needing|the agent|blocking|preventing|i (cannot|can't|could)),
  (each|every|one) (entry|item|blocker|line|of these), ^(give|include|add|record) (these|the following) (details|fields) (for|in) (each|every), (go|goes|lands?|belongs?|them|it|blockers?|entries|listed|logged|recorded|moved|added|appear|lives?) (here|below), (are|gets?) (*ed|kept|written) (here|below),
  ^(list|describe|document|record|track|identify|note|report|log|mention|state|surface|flag) (any|all|what|the blocker|blockers?|issues|each),
  ^(any|anything|whatever|what|what's|are there|is there|when|how|if|see), if any, ^(task|story|item|work) (is|cannot|has),
  ^read (this|me|before), ^(stop|ask|pause|escalate) … (if|when|only), legend, vocabulary, this (format|layout|template|structure), ^(remove|delete|take|move|strike) … (line|entry|entries|row) … (once|when|after), (entry|entries|item) looks? like this, ^(formato?|формат|格式) ?[:：], ^(aqui|ici|hier|здесь|lo que|o que|ce qui|was|что), ^(living|running) (document|list|log)`);

/** What a template leaves where the words should be. */
export const BLANK =
  terms(`(yyyy|aaaa|jjjj) mm (dd|jj|tt), (blocker|issue|item|task|short|brief) (title|name|description|summary)( here)?$, ^(title|description|name)$,
  nom du blocker, ^(example|sample) (blocker|entry), (b|blk|block|blocker) (xx*|nn*), lorem ipsum, ^[([]?(example|示例|例)[)\\]]? ?[:：], ^[(](example|e.g.|ejemplo|exempl[eo]|beispiel|пример|ví dụ|示例|例)[)]`);

/** Says that something is missing, awaited or stopped. */
export const STOPPED = terms(`blocked, blocker$, (is|as|remains) (a|the) (* )?blocker, blocks,
  (is|are) (blocking|stopped), stuck, stalled, gated on, prevents? … from, hold(s|ing) up, held up, halted, paused, on hold, waiting (on|for), waits? (on|for), awaiting, awaited,
  pending (* )?(approval|review|decision|sign ?off|confirmation|access|from), (is|are|still|remains?) (pending|missing|absent|outstanding|unset|owed), ^missing, ^needs? (?!to )*, before … can (start|begin|proceed|continue|run|ship), (will not|won't) (load|start|build|compile|install|boot),
  missing$, unavailable, unreachable,
  (not|*n't|never) (yet )?(been )?(available|provided|received|supplied|sent|delivered|granted|approved|installed|configured|set up|set|obtained|issued|released|provisioned|decided|signed|purchased|enabled),
  (cannot|can't|can not|unable to|could not|couldn't) (be )?(proceed|continue|start*|begin|run|deploy*|build|built|ship*|access*|test*|publish*|merge*|complete*|finish*|reach*|connect|push|log|happen|go|launch|release*|install*|fetch|download|submit*|send|sign*),
  (cannot|can't) … (until|without), needs your (choice|answer|decision|approval), (nothing|nobody|no one) can, nothing (merges|ships|builds|deploys|runs|works), (cannot|can't) be *ed$, no (* )?* can (be )?* (until|before then), no (reply|response|answer|(* )?access), undecided, unpaid, (has|have|is) expired, exhausted, denied, (is|are) down,
  (decision|approval|sign ?off|credentials?|keys?|secrets?|token|account|access|permission) (is |are )?(still )?(needed|required),
  (needs?|requires?|^no|(is|are|ha(s|ve)) no) (* )?(* )?(* )?(credentials?|api keys?|approval|sign ?off|decision|account|access to),
  (must|has to|have to|needs? to) (be )?(suppl*|provided?|give|grant*|approved?|send|publish|deliver*|decide|sign|come from|obtain*|purchase*|switched on|paid|signed),
  (user|owner|client|customer|team|admin|human|someone|somebody|vendor|provider) (must|has to|needs to|has not|hasn't|has yet to|(still )?owes), only (you|the owner) can, needs? (you|a human|a person|the (owner|user)), no one has (replied|answered), nobody has (replied|answered), needs? … from (the )?(user|owner|client|customer|* team),
  ${TRANSLATED.stopped}`);

/** Says that something has not happened yet, which stops work only if it is of a kind that others must provide. */
export const OUTSTANDING =
  terms(`yet to, (has|have) not, (has|have)n't, not (yet |been )?(created|registered|verified|confirmed|chosen|ready|live|in hand|bought|paid|merged), (is|are) not yet,
  no … yet, still (an?|no|not|needs?|with|to|*ing), nobody, no one, expired, revoked, lapsed, ran out, used up, (is|are) (empty|frozen|locked|suspended|full), un(verified|confirmed|resolved|signed),
  (must|has to|have to|needs?|needed|required|requires?|cannot|can't|(owner|user|client) to) … (before|first), until, pending, outstanding, ^no, ^open, (has|have) to, declined, rejected, lost,
  need to know, resets?, (requires?|needs?) an?, (requires?|needs?) … (from|with) (the )?(user|owner|client), without (the |an? |your )?(*'s|approval|consent|permission),
  (under|in) review, depends? on … (team|project|service|*ing), overdue, unmerged, asked, forbids?, ${TRANSLATED.notYet}`);

/** The faintest signs that something is wrong or wanted. */
export const TROUBLE = terms(
  "no, not, *n't, cannot, never, only, still, without, need*, wants, must, requir*, fail*, error*, broke*, crash*, hang*, refus*, late, lack*, 未",
);

/** Says that the plan itself will see to it. */
export const OWN_WORK = terms(
  "research*, spike, (in|during|at) phase #, (before|during) (phase # )?planning, audit(ed)?, will be done, acceptable",
);

/** Makes what follows it a possibility or a rule, not a fact. */
export const HEDGE =
  terms(`may, might, could(?! not), would, if, in case, risks? (of|that), potential(ly)?, ^never, ^do not, ^don't, will $, no $, (nothing|no *) (is|are) $, no (* )?* (is |are )?(needed|required),
  ${TRANSLATED.hedge}`);
