import { groupBy } from "@blocker/schema";
import type { Artifact, Attest, Card, Hold, Item, Rows, Session, Snapshot, Turn, Wake } from "./snapshot.ts";

/** The rows that have a key. Nothing has the key null. */
type Lookup<T> = (key: string | null | undefined) => readonly T[];
type Find<T> = (id: string | null | undefined) => T | undefined;

const NONE: never[] = [];

/** A snapshot's rows, indexed. Cards and attests are in order of time. */
export class Records {
  readonly rows: Rows;
  readonly card: Find<Card>;
  readonly item: Find<Item>;
  readonly session: Find<Session>;
  readonly wake: Find<Wake>;
  readonly hold: Find<Hold>;
  readonly turnOfWake: Find<Turn>;
  readonly role: Find<Rows["roles"][number]>;
  readonly cardsOn: Lookup<Card>;
  readonly cardsHeldBy: Lookup<Card>;
  readonly reviewsOf: Lookup<Card>;
  readonly successorsOf: Lookup<Card>;
  readonly childrenOf: Lookup<Session>;
  readonly turnsOf: Lookup<Turn>;
  readonly wakesTo: Lookup<Wake>;
  readonly wakesAbout: Lookup<Wake>;
  readonly attestsOn: Lookup<Attest>;
  readonly artifactsOf: Lookup<Artifact>;
  readonly holdsOnCard: Lookup<Hold>;
  readonly holdsOnSession: Lookup<Hold>;

  constructor(snapshot: Snapshot) {
    const { items = [], sessions = [], turns = [], wakes = [], holds = [] } = snapshot;
    const { artifacts = [], facts = [], roles = [] } = snapshot;
    const cards = (snapshot.cards ?? []).toSorted((a, b) => a.opened_at - b.opened_at);
    const attests = (snapshot.attests ?? []).toSorted((a, b) => a.at - b.at);
    this.rows = { items, cards, sessions, turns, wakes, attests, holds, artifacts, facts, roles };
    this.card = findBy(cards, ({ id }) => id);
    this.item = findBy(items, ({ id }) => id);
    this.session = findBy(sessions, ({ id }) => id);
    this.wake = findBy(wakes, ({ id }) => id);
    this.hold = findBy(holds, ({ id }) => id);
    this.turnOfWake = findBy(turns, ({ wake }) => wake);
    this.role = findBy(roles, ({ name }) => name);
    this.cardsOn = lookupBy(cards, ({ item }) => item);
    this.cardsHeldBy = lookupBy(cards, ({ holder }) => holder);
    this.reviewsOf = lookupBy(cards, ({ reviews }) => reviews);
    this.successorsOf = lookupBy(cards, predecessorIdOf);
    this.childrenOf = lookupBy(sessions, ({ parent }) => parent);
    this.turnsOf = lookupBy(turns, ({ session }) => session);
    this.wakesTo = lookupBy(wakes, ({ session }) => session);
    this.wakesAbout = lookupBy(wakes, ({ card, item }) => card ?? item);
    this.attestsOn = lookupBy(attests, ({ card }) => card);
    this.artifactsOf = lookupBy(artifacts, ({ item }) => item);
    this.holdsOnCard = lookupBy(holds, ({ card, lifted }) => (lifted ? null : card));
    this.holdsOnSession = lookupBy(holds, ({ card, session, lifted }) => (lifted || card ? null : session));
  }
}

/** Only its title says that a card is another's successor. */
export function predecessorIdOf({ title }: Card): string | undefined {
  return /^Successor of (\S+?):? /i.exec(title)?.[1];
}

function lookupBy<T>(rows: readonly T[], keyOf: (row: T) => string | null | undefined): Lookup<T> {
  let groups: Map<string, T[]> | undefined;
  return (key) => {
    if (!key) return NONE;
    groups ??= groupBy(rows, (row) => keyOf(row) ?? "");
    return groups.get(key) ?? NONE;
  };
}

function findBy<T>(rows: readonly T[], keyOf: (row: T) => string | null | undefined): Find<T> {
  let byId: Map<unknown, T> | undefined;
  return (id) => {
    if (!id) return undefined;
    byId ??= new Map(rows.map((row) => [keyOf(row), row]));
    return byId.get(id);
  };
}
