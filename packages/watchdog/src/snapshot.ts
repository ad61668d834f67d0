import type { StallClass, StallSource } from "@blocker/schema";

// Every time is in milliseconds since 1970. A field that a source cannot know is left out, or null.

/** The lasting thread of work that cards are opened on. */
export interface Item {
  id: string;
  title: string;
  state: "open" | "parked" | "closed";
  created_at: number;
  /** A reminder to staff it is pending. */
  reminded?: boolean;
}

/** One obligation. `open` is started work; `unstarted` is backlog; `parked` is shelved on purpose. */
export interface Card {
  id: string;
  title: string;
  state: "open" | "unstarted" | "parked" | "closed";
  opened_at: number;
  /** A session's ID, or any name. */
  holder?: string | null;
  item?: string | null;
  project?: string | null;
  /** Where a person finds it: a file, or a command to type. */
  where?: string | null;
  /** 1 is highest. */
  priority?: number | null;
  /** Its latest activity that no turn or attest shows. */
  active_at?: number | null;
  closed_at?: number | null;
  outcome?: "completed" | "surrendered" | "revoked" | null;
  /** The card whose work it reviews. */
  reviews?: string | null;
  /** Cards that must close first. */
  waits_on?: string[];
  /** The role that it was addressed to, and whether that was unstaffed so that it fell to someone else. */
  role?: string | null;
  fell_through?: boolean;
  /** Something chases its holder. */
  supervised?: boolean;
  /** How often its holder has been chased, and when the chasing was given up. */
  prods?: number;
  gave_up_at?: number | null;
  /** Its holder may be silent until then, and no longer. */
  lease_end?: number | null;
}

export interface Session {
  id: string;
  retired?: boolean;
  /** The session that supervises it. */
  parent?: string | null;
  /** The person whom it works for. */
  owner?: string | null;
  /** That person has been told already that turns are failing. */
  owner_alerted?: boolean;
  harness?: string | null;
  provider?: string | null;
  host?: string | null;
}

export interface Turn {
  id: string;
  session: string;
  /** `interrupted` is a restart with an unknown outcome. */
  status: "queued" | "running" | "delivered" | "failed" | "canceled" | "interrupted";
  created_at: number;
  ended_at?: number | null;
  /** What started it. */
  wake?: string | null;
  error?: string | null;
  /** The last sign of life of a running turn whose death nothing would record. */
  heard_at?: number | null;
  /** A call that it keeps making with the same result. */
  loop?: { call: string; times: number } | null;
}

export interface Wake {
  id: string;
  session: string;
  /** `dropped` is canceled with nothing in its place, while its work was open. */
  state: "pending" | "fired" | "canceled" | "dropped";
  /** For one that is no longer pending, when that ended. */
  due_at: number;
  /** `prompt` unless given. A `timer` starts no turn, and a `condition` fires on a fact or when it is due. */
  kind?: "prompt" | "condition" | "timer" | "reminder" | "prod" | "escalation";
  card?: string | null;
  item?: string | null;
  prompt?: string | null;
}

/** A filing against a card. */
export interface Attest {
  id: string;
  card: string;
  kind: "progress" | "completion" | "surrender" | "verdict";
  at: number;
  by?: string | null;
  note?: string | null;
  verdict?: string | null;
  commits?: string[];
  /** Whom it hands the work to, where the source knows that nobody took it up. */
  unanswered_by?: string | null;
}

/** A recorded reason to wait. It covers one card if it names one, else every card of its session. */
export interface Hold {
  id: string;
  /** A `question` to someone else pauses nothing; at a `prompt` the agent sits until a person answers. */
  kind: "block" | "decision" | "question" | "prompt";
  since: number;
  card?: string | null;
  session?: string | null;
  reason?: string | null;
  /** The session that must answer; the owner if none. */
  asked?: string | null;
  /** The cards whose closing ends its cause. */
  until?: string[];
  /** The source's own proof that its cause is over. */
  cleared?: string | null;
  /** Only the owner may lift it. */
  owner_only?: boolean;
  /** It no longer stands. */
  lifted?: boolean;
}

export interface Artifact {
  item: string;
  path: string;
  at: number;
  digest?: string | null;
}

/** Something that happened to a session, a harness or everyone. */
export interface Fact {
  kind: "quota-recovered" | "credential-present" | "block-refused" | "incident" | "gateway-stopped";
  at: number;
  scope?: string | null;
}

export interface Rows {
  items: Item[];
  cards: Card[];
  sessions: Session[];
  turns: Turn[];
  wakes: Wake[];
  attests: Attest[];
  holds: Hold[];
  artifacts: Artifact[];
  facts: Fact[];
  roles: { name: string; session?: string | null }[];
}

/** One source at one moment. */
export interface Snapshot extends Partial<Rows> {
  id: string;
  source: StallSource;
  /** The classes that its records can show. The others are not observable, rather than clear. */
  shows: readonly StallClass[];
  /** How long its work may be silent, unless the patrol is told otherwise. */
  quiet_after: number;
  prod_limit?: number;
}
