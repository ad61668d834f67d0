import { terms } from "../../classify/terms.ts";

/** How the label, column or subheading of each kind of field starts. The first kind that fits is taken. */
export const FIELDS = {
  status: terms(
    "(current |overall )?status, state, état, statut, estado, stato, статус, состояние, 状态, 狀態, 状態, ステータス, 상태",
  ),
  resolved: terms("(date )?resolved, closed, cleared, résolu le, 解决时间, 解決日"),
  waits: terms("blocked (by|on|until), waiting( on| for)?, waits on, awaiting, depends on, bloqué par, bloqueado por"),
  category: terms("(blocker )?(category|type|kind), catégorie, categoría, tipo, тип, 类型, 種別, 유형"),
  priority: terms(
    "priority, severity, urgency, priorité, prioridade?, priorität, приоритет, 严重*, 优先级, 優先度, 우선순위",
  ),
  about:
    terms(`id, #, ref, (last )?(date|updated|checked), time*, since, blocked since, age, days*, opened, raised, reported, reporter,
    logged, detected, discovered, created, added, found, first seen, eta, due, deadline, decision needed by, needed by, owner$, owners, assign*,
    who$, who (can|needs|must), responsible, agent$, author, branch, commit, department, files?$, location, links?, source, total, count,
    fecha, data$, datum, responsa*, дата, кто, дедлайн, версия, 日期, 更新*, 时间, 负责人, 日付, 担当*, 날짜, 담당*`),
  ask: terms(`(required |next |owner |user |human |manual |exact |your )?(owner |user |human )?(actions?|ask|request), needs?$, needed, where to fix, still needed, remaining$, 后续…, required$, requires$, required next,
    needs? from, (decision|input|help) (needed|required), (needed|required) (decision|input), questions?$, what (is |'s )?(needed|required), what's needed,
    what (i|we|you|the *|a *) (needs?|must|have to|should), what to do, what (would |will )?(unblocks?|clears?|resolves?|fix(es)?|settles?|closes?), (how |steps |needed )?to (unblock|resolve|fix|clear|resume|proceed),
    unblocks? (with|when|by|path|condition|steps?|action|plan|criteria), unblock$, (what )?unlocks? (it|with), unblocker, unblocking, * (* )?unblock$, to close, (next |remaining )unblock*, next steps?, next$,
    (suggested |proposed |required )?(resolution|fix|solution|remedy)( plan| path| steps| needed| required)?$, plan$, exit criteria,
    pour débloquer, à faire, acción*, ação, necesita*, para desbloquear, solución, solução, nächster schritt, lösung, nodig, actie,
    что (нужно|с?делать), нужно, действие, 需要…, 解决方案, 解除…, 下一步, 必要な…, 対応…, 필요…, 조치`),
  because:
    terms(`why$, why (it|this(?! (file|doc))|is|i|we|blocked|blocking), (blocked |blocking |block )?reason, because, blocked because, (root )?cause, problem*, issue$,
    (* )?(* )?blocker$, blockers$, blocking issue, what$, what happened, what's (blocked|blocking|wrong), what (is )?(blocked|blocking|missing),
    description, details?, summary, symptoms?, context, situation, error$, evidence, observed, pourquoi, raison, motivo, causa, descri*,
    grund, ursache, причина, проблема, описание, блокер, 블로커, ブロッカー, blocage, bloqueo, bloqueio, (当前)?阻塞(原因)?$, 原因, 现象, 问题, 描述, 理由, 状況, 内容, なぜ, 何が, 원인, 상황, 문제, 내용`),
  recommended: terms("recommend*, suggest*, propos*, recommand*, recomend*, empfehlung, рекоменд*, 建议, 推奨, 권장"),
  unblocks:
    terms(`(what it |what this )?(un)?blocks, blocking$, affect(s|ed), impact*, holds up, blocked (work|tasks?|items?), consequences?,
    bloque, bloquea, bloqueia, afecta, auswirkung*, затронуто, блокирует, влияние, 影响, 影響, 영향`),
  where: terms("where$, where to, url"),
  other:
    terms(`tried, attempt*, done so far, temporary handling, what is not, what (i|we|was) (tried|did|done|have), workarounds?, mitigation*, fallback, meanwhile, options?, alternatives?, notes?$,
    risk$, updates?$, result, verified, verification, expected, actual, repro*, steps, command, logs?$, task$, phase$, scope, plan b`),
};

export type FieldKind = keyof typeof FIELDS;

/** Columns that say what a row is about. */
export const SUBJECT_COLUMN =
  terms(`title, name, item, task, ticket, story, feature, work*, blocker, issue, problem, what, summary,
  description, question, decision, блокер, 阻塞*, 事项, 任务, 问题, 内容`);

/** Columns that name a row by what it asks for, when they come first. */
export const NEED_COLUMN = terms(
  "(what is |what's |still )?(needed|required), (what (i|we) )?needs?, needed from( *)?( *)?, request, ask",
);

/** Columns that say what stops the thing that a row names. */
export const REASON_COLUMN = terms("(* )?(* )?(blocker|blocked by|blocked on|waiting on|reason|issue|description)");
