import { terms } from "../../classify/terms.ts";

/** Sections that teach or show how blockers are written. Nothing in them is real. */
export const GUIDE =
  terms(`templates?, (entry |blocker |output )?format, examples?, sample (entry|blocker), legend, how to, how this, why this (file|doc*), before you, when to, ^usage$,
  instructions?, (resume|resumption|restart|recovery|hand ?off|handover) (instructions|steps) (for|to), guidelines?, conventions?, glossary, vocabulary, definitions?, quick reference, tips, best practices, faq,
  troubleshooting, common, typical, types of, blocker (types|categories), (severity|priority|status) (levels?|key|values|guide),
  (finding|resolving|tracking|managing|removing|escalating|logging|detecting) (a )?blockers?,
  handling, handle, reporting, identify*, dealing with, when (you are |you're )?blocked, if (you are |you're )?blocked,
  modèle, plantilla, modelo, vorlage, шаблон, формат*, 模板, 格式, テンプレート, 書式, 템플릿`);

/** Sections that stand beside blockers and hold none. */
export const ASIDE =
  terms(`${GUIDE.list}, notes?, risks?, concerns?, potential, possible, (can|could|may|might|will) block( you| us| soon| later)?, future, upcoming, ^action items$, ^(priority|recommended|suggested) actions$, guardrails, ^standing (rules|orders|constraints), anticipated, assumptions?, rules?,
  off limits, process, procedure, protocol, policy, (resolution )?workflow, escalation*, checklist, metrics, stats, statistics, summary, overview,
  purpose, about, contents, references?, related*, links, see also, contacts?, change ?log, lessons*, next steps?, prevention,
  optional, deferred, backlog, (known |active |current )?(limitations?|constraints), (technical|tech) debt, warnings?, watch ?(list|items)?,
  observations?, under control, what works, working, decisions (made|taken|log), workarounds?, mitigations?, timeline, recommendations?,
  deviations?, verified, evidence, limitaciones, limitações, limites connues, einschränkungen, regeln?, reglas?, regras?, règles?, ограничения,
  (已知)?限制, 既知の制限, 制約, 제한 사항, 규칙, ルール, remarques?, risques, notas?, riesgos, riscos, resumen, resumo, hinweise?, risiken, заметки, риски, правила,
  风险, 规则, 已验证, 进度, 备注, 说明, 总结, メモ, 備考, リスク, 참고`);

/** How an entry starts that is filed with blockers but is of another kind. */
export const REMARK = terms(
  "(decision|dec|adr|risk|rsk|note|lim|limitation|assumption|constraint|deviation|lesson) ?#, r0#, known (gap|limitation), limitation ?:, fyi, if, otherwise",
);

/** How the heading of a list ends, rather than that of one entry. */
export const COLLECTION = terms(
  "items, issues, defects, dependencies, gaps, decisions, questions, actions, inputs, tasks, gates",
);

/** A heading that only says when the entries under it came up. */
export const PERIOD = terms("(sprint|phase|week|day|session|iteration|round|run|wave|stage|milestone) #(.#)?[a-z]?");

/** Says that what follows stops nothing. */
export const NOT_BLOCKING =
  terms(`non ?block(ing|ers?|ed), nothing (is )?blocked, not (a |an |currently |actually |yet |really )?(hard |release |launch |mvp |code )?block(s|ing|ers?|ed)?, not a (* )?(* )?blocker,
  no longer (a )?block*, (does|do|did|will)( not|n't) block, won't block, nice to have, blocks nothing, (has|have|is|are) no blockers?, non bloquant*, no bloque*, não bloque*,
  nicht blockier*, (ej|ikke|niet) blo(ck|kk?)er*, не блок*, (不|非|未)阻塞, 非 ?blocked, 非ブロ, 비차단`);

/** Sections of entries that have been dealt with. */
export const PAST =
  terms(`resolved, closed, cleared, fixed, solved, done, completed, complete$, finished, unblocked, archived, archive$, history,
  historical, past, previous(ly)?, former(ly)?, superseded, retired, answered, résolus?, levés, resuelt[oa]s, cerrados, resolvid[oa]s,
  gelöste?, erledigte?, behobene?, opgelost*, risolti, решённые, закрытые, решено, 已解决, 已解除, 已完成, 已关闭, 历史, 解決済み?, 解消済み?,
  完了, 해결(됨|된)?, 완료`);

/** How a file that tells of blockers long overcome introduces or sums up itself. */
export const RETROSPECT =
  terms(`and their (solutions|resolutions|fixes), how (they were|each was|i|we) (resolved|solved|fixed|overcame),
  ^all (* )?blockers (were|are|have been) (resolved|cleared), ^no blockers remain, the (resolutions|fixes|solutions) applied`);

/** How a line says that the list after it has been dealt with. */
export const DEALT_WITH = terms(
  "(were|are|is|been|all|since) (now |all |since )?(resolved|fixed|cleared|closed|solved)",
);

/** Files that instruct, exemplify or look back. */
export const NOT_A_NOTE =
  /(?:^|\/)(?:\.?(?:skills|commands|prompts|templates?|examples?|issue_template)|\.(?:claude|github|opencode|cursor)\/(?:agents|rules|instructions))\/|(?:^|[/._-])(?:template|example|prompt|instructions)\.\w+$|(?:^|\/)(?:template[_-][^/]*|skill|change-?log[^/]*|changes|history|release[_-]?notes|contributing)\.\w+$/;

/** Files that say how the work stands, in which a bare `Blocked:` or `Waiting` is meant literally. */
export const STATUS_FILE =
  /stat(?:us|e)|progress|hand-?o(?:ff|ver)|to-?do|task|stand-?up|context|board|next|now|session|continue|notes|update/;

/** How an agent's instructions address it. */
export const INSTRUCTION_OPENING = terms("you are (a|an|the), your (role|job|task) is, use this skill");

/** Front matter that only an agent's instructions have. */
export const INSTRUCTION_KEY = terms("allowed tools, argument hint, tools, applyto, alwaysapply, globs");
