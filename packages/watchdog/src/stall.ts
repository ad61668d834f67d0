import type { StallFinding } from "@blocker/schema";
import type { Scene } from "./scene.ts";
import type { Card } from "./snapshot.ts";

/** One step that `--repair` may take. Its ID stays the same for as long as taking it again would be a repeat. */
export type Action = { id: string; summary: string } & (
  | { kind: "pointer"; session: string; prompt: string }
  /** A card for a session that has done this work before. With no prompt, the session is not woken. */
  | {
      kind: "assign";
      session: string;
      owner: string | null;
      item: string | null;
      subject: string;
      prompt: string | null;
    }
  | { kind: "close"; card: string; owner: string | null }
  | { kind: "release"; card: string }
  | { kind: "resolve"; card: string; proof: string }
);

/** What a class says of one instance. */
export interface Stall {
  evidence: string;
  repair: string;
  since: number | null;
  actions?: Action[];
  /** By default the owner is needed when there is no action. */
  needsOwner?: boolean;
  severity?: StallFinding["severity"];
  /** What makes it this stall and not another of its class on the same card. */
  identity?: string;
}

/** A stall that is not about one card. */
export interface WideStall extends Stall {
  /** Names it among those of its class. */
  name: string;
  subject: string;
  title: string;
  cards: Card[];
  /** The source itself has told the owner. */
  isKnown?: boolean;
}

export type Rule = (card: Card, scene: Scene) => Stall | null;

export interface Finding extends StallFinding {
  actions: Action[];
  is_known: boolean;
}
