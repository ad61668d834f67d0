import { terms } from "./terms.ts";

/** Says that a thing named close by is lacking. */
export const LACK = `need, require, await, wait, pending, missing, lack, no, not, without, absent, unavailable, unset, expired, revoked,
  rejected, invalid, insufficient, provide, send, sent, owe, supply, obtain, get, blocked, outstanding`;

/** Also marks a sentence that says what is asked for, rather than one that tells the background. */
export const WANT = `must, should, please, until, before, nobody, only, block*, depend, fail*, exhausted, category, type,
  unpaid, undecided, unapproved, unanswered, unsigned, unresolved, unconfirmed, unverified,
  ^ ask|approve|confirm|decide|choose|pick|pay|buy|add|sign|review|tell, to|can decide|choose|approve|pay|sign|confirm,
  faut, doit, besoin, attente, pas, aucun*, sans, falta*, necesit*, requier*, pendiente, debe, sin, precis*, nao, sem, exige, aguard*,
  manca*, serve, non, muss, fehl*, nicht, kein*, benotig*, moet, nog, niet, geen, нуж*, треб*, нет, не, без, ждем, ждет, ожида*`;

export const EAST_ASIAN_WANT = terms("需, 待, 未, 缺, 无, 没有, 请, 必须, 必要, ない, ません, 필요, 대기, 미, 없");
export const EAST_ASIAN_MISLEADING = terms("承認(不要|済み?|範囲), 決定済み?, 无需…, 已批准");

/** Where a title turns from the work to what stops it. */
export const CAUSE =
  /\b(?:blocked (?:on|by|until)|wait(?:ing|s) (?:on|for)|awaiting|because|due to|depends on|needs|requires|until)\b/;

/** Where it turns to what follows from that. */
export const CONSEQUENCE = /[,;] (?:so|which (?:blocks|means)|therefore|meaning) /;
