import { terms } from "../../classify/terms.ts";

/** Names one blocker, or the state of being blocked. */
export const BLOCKER =
  terms(`blocker, blocked, blocking issue, impediment, roadblock, showstopper, blocage, bloquée?, bloqueo,
  bloquead[oa], bloqueio, bloqueador, blockiert, blokkade, geblokkeerd, bloccato, блокер, заблокирован[оа]?,
  阻塞项?, 阻塞点, 阻断项, 卡点, ブロッカー, ブロック中, 블로커, 차단됨`);

/** Names a list of them. */
export const BLOCKERS =
  terms(`blockers, blocker s, what('s| is) blocking( (us|me|progress))?, blocking (issues|items|problems|questions|decisions|dependencies|bugs),
  impediments, roadblocks, showstoppers, blocages, (points )?bloquants, bloqueurs, bloqueos, bloqueantes, bloqueadores, bloqueios,
  impedimentos, blockaden, blokkades, blocchi, blokery, blokady, engeller, блокеры, блокери, блокировки,
  阻塞(项|点|问题|事项|項)?, 阻断项, 卡点, 阻碍, ブロッカー, ブロック(事項|項目), 블로커, 차단 (요소|사항|항목), 막힌 (것|지점)`);

/** Headings for work that waits on someone, which do not use the word. */
export const WAITING =
  terms(`(waiting|awaiting|stuck)( on| for)?( (the )?(you|user|owner|human|client|others|other (teams|people)|third parties|vendors|input|external|approval|decisions?))?,
  needs? (a |the )?(human|owner|client|you)( (action|input|decision|attention))?, (human|owner) (actions?|input) (needed|required)`);

/** Blockers of other kinds: software, medicine and sport. */
export const OTHER_SENSE = terms(
  `(ads?|pop ?up|tracker|script|cookie|banner|site|website|call|spam|bot) ?blockers?,
  (navigation|route|receptor|calcium channel|puberty) blockers?, useblocker`,
);

/** Words that narrow a list of blockers without naming any one of them. */
export const QUALIFIER =
  terms(`active, open, current, currently, known, remaining, outstanding, new, pending, unresolved, ongoing,
  still, now, right now, today, main, primary, key, top, biggest, only, real, exact, hard, soft, partial, external, internal, technical,
  critical, high, medium, low, major, minor, urgent, p#, tier, priority, severity, red, yellow, orange, escalated, parked, on hold,
  release, launch, production, deployment, items?, tasks?, work, issues?, tickets?, stories, features?, versions?, list, log, details?,
  entries, register, tracker, status, md, the, all, any, what's, what is, why, by, on, for, and, or, of, in, at, to, waiting, encountered,
  found, hit, identified, needs?, needed, required, requires?, immediate, actions?, human, owner, user, you, input, decisions?, questions,
  blocking, progress, upstream, actifs?, actuels?, connus, ouverts?, en cours, activ[oa]s, actuales, abiertos, pendientes, ativos,
  atuais, abertos, aktive?, aktuelle?, offene?, huidige, активные, текущие, открытые, 当前, 活跃, 未解决, 待处理, 现有, 発生中, 現在の?,
  未解決の?, 현재, 활성`);

/** Beside these, a heading's entries are not all blockers. */
export const CONCERN =
  terms(`concerns?, risks?, (open )?questions?, issues?, notes?, considerations?, dependencies, challenges?,
  warnings?, gotchas?, caveats?, assumptions?, constraints?, limitations?, gaps?, debt, watch*, unknowns, follow ?ups?, next steps?,
  todos?, decisions, risques?, riesgos?, riscos?, risiken, risico's, риски, 风险, 问题, 懸念*, リスク, 課題, 리스크, 우려`);

/** Words of a heading that reports on the work as a whole, and names no part of it. */
export const OVERVIEW =
  terms(`${QUALIFIER.list}, ${BLOCKERS.list}, ${BLOCKER.list}, position, state, project, summary, overview,
  handoff, hand off, session, report, context, result, verdict, final, overall, executive, update`);
