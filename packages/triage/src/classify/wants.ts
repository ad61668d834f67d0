import { terms } from "./terms.ts";

/** Marks a sentence that says what is lacking or asked for, rather than one that tells the background. */
export const WANT =
  terms(`need*, requir*, must, (has|have|had) to, should, please, wait*, await*, pending, until, before, without, missing, lack*,
  no, not, *n't, cannot, never, nobody, only, un*ed, block*, depends?, fail*, expired, exhausted, (category|type) ?:,
  ^(ask|get|obtain|approve|confirm|decide|choose|pick|pay|buy|add|sign|review|tell), (to|can) (decide|choose|approve|pay|sign|confirm),
  faut, doit, besoin, attente, pas, aucun*, sans, falta*, necesit*, requier*, pendiente, debe, sin, precis*, não, sem, exige, aguard*,
  muss, fehl*, nicht, kein*, benötig*, moet, nog, niet, geen, нуж*, треб*, нет, не, без, жд*, ожида*,
  需, 待, 未, 缺, 无, 没有, 请, 必须, 必要, ない, ません, 필요, 대기, 미, 없`);

/** Where a title turns from the work to what stops it. */
export const CAUSE = terms(
  "blocked (on|by|until), wait(ing|s) (on|for), awaiting, because, due to, depends on, needs, requires, until",
);

/** Where it turns to what follows from that. */
export const CONSEQUENCE = /[,;] (?:so|which (?:blocks|means)|therefore|meaning) /;

const PART =
  "(pages?|screens?|ui|ux|id|flows?|forms?|buttons?|modules?|components?|endpoints?|routes?|tables?|logic|service|api|features?|workflows?|engine|reports?|blocking|scanning|storage|handling|tests?|shell|reset|refresh)";

/** Cues that mean something else here: the name of a feature, another sense of the word, or a want that is denied. */
export const MISLEADING =
  terms(`(sign ?(in|up)|log ?in|billing|approvals?|decision|token|secret|password|account|review|legal|consent|compliance|upload|install)(?= ${PART}(?![a-z])),
  (design|input|output|max|context) tokens?, tokens? (budgets?|usage|counts?|limits?), # ?k? tokens, (foreign|primary|cache|idempotency|translation) keys?,
  decisions?.md, decision (log|tree|record)s?, (already|was|were|has been) (approved|decided|paid), (^|(?<=(the|an) ))approved(?= [a-z]),
  no (* )?(key|credentials?|approval|decision|account|payment)s? (is |are )?(needed|required), pick up, post install, console.log, consent screen, into account,
  承認(不要|済み?|範囲), 決定済み?, 无需…, 已批准`);
