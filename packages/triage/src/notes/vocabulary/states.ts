import { terms } from "../../classify/terms.ts";
import { BLOCKER } from "./blockers.ts";
import { NOT_BLOCKING } from "./sections.ts";

/** States in which an entry no longer stops anything. */
export const SETTLED =
  terms(`(fully |now |all |already )?(resolved|closed|cleared|fixed|solved|done|unblocked), completed?, pass(ed)?, lifted,
  accepted, approved, answered, decided, granted, superseded, obsolete, withdrawn, cancell?ed, dropped, waived, moot, won'?t ?fix,
  worked around, bypassed, mitigated, historical, manageable, acceptable, informational, not (needed|required|applicable), no longer (needed|required|relevant),
  ${NOT_BLOCKING.list}, résolue?s?, levée?s?, fermée?s?, corrigée?s?, resuelt[oa]s?, cerrad[oa]s?, solucionad[oa]s?, resolvid[oa]s?, concluíd[oa]s?, gelöst,
  erledigt, behoben, opgelost, risolto, (раз)?решён[оа]?, исправлен[оа]?, реализован[оа]?, implemented, закрыт[оа]?, снят[оа]?, 已解决, 已解除, 已修复, 已完成, 已关闭, 已裁决, 已决定, 已绕过, 已決定, 已解決, 解決済み?, 解消済?み?, 完了,
  해결(됨| 완료)?, 완료`);

/** Takes a settled state back: "Fixed locally, awaiting the deploy". */
export const RESERVATION = terms(
  "(but|still) (is )?(blocked|needs|open|not), except, pending, awaiting, waiting (on|for), in part, partially",
);

/** How a remedy starts when it has been carried out rather than proposed. */
export const CARRIED_OUT =
  terms(`resolved, fixed, done, closed, cleared, solved, added, removed, replaced, switched, used, implemented,
  installed, created, updated, upgraded, downgraded, changed, moved, pinned, rewrote, configured, migrated`);

/** States in which work has stopped. */
export const BLOCKED =
  terms(`(still |hard |partially |externally |currently )?(blocked|stuck), ${BLOCKER.list}, 受阻, 已阻塞,
  (owner|human|user) action( required| needed)?, needs (human|owner), (waiting|awaiting) (on |for )?(the )?(owner|human|user|you)`);

/** States in which an entry among blockers still stands. */
export const OPEN =
  terms(`${BLOCKED.list}, (still |re)?open(ed)?, active, unresolved, not (yet )?(resolved|fixed|done), pending, waiting, awaiting,
  todo, new, in progress, ongoing, escalated, investigating, remains, partial(ly)?( resolved| fixed| done)?, actif, ouvert, en cours, abierto, activo,
  pendiente, aberto, pendente, offen, открыт[оа]?, в работе, 未解决, 待处理, 未解決, 対応中, 미해결`);

/** Says that work goes on. */
export const UNHINDERED = terms(
  "out of scope, outside … scope, known limitation, известное ограничение, can (proceed|continue), unaffected",
);

/** What an entry that stops no work gives as the work that it stops. */
export const HARMLESS = terms("nothing, none, no$");

/** What an entry that stops little gives there. It is a blocker only if it also asks for something. */
export const SLIGHT = terms("nothing (fatal|critical|major|serious|urgent), cosmetic");

export const SETTLED_SIGN = /[✅✔☑✓]/u;
