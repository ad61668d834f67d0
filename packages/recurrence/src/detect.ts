import { Corpus } from "./corpus.ts";
import { type DetectorMemo, memoOf, recall } from "./memo.ts";
import { type Detectable, type Entrant, poolOf } from "./pool.ts";
import { Race } from "./race.ts";
import { confidenceOf, pointsFor } from "./score.ts";
import { Search } from "./search.ts";
import { sweep } from "./sweep.ts";
import { DEFAULT_TUNABLES, type Tunables } from "./tunables.ts";

/** Building the index costs about as much as this many passes over the blockers. */
const MAX_SWEEPS = 4;

export interface DetectOptions {
  now: Date;
  tunables?: Tunables;
  /** The IDs to flag. All the others are still candidates. */
  only?: ReadonlySet<string>;
  /** From an earlier detection. It saves time and never changes the flags. */
  memo?: DetectorMemo;
}

/** The blocker that another seems to be a recurrence of. */
export interface Flag {
  id: string;
  confidence: number;
}

export interface Detection {
  /** By the ID of the active blocker. One that is absent has no flag. */
  flags: Map<string, Flag>;
  /** After a run with `only`, it covers just those blockers. When nothing has changed, it is the one that was given. */
  memo: DetectorMemo;
}

/** Flags each active blocker that has one clear best match. IDs must be unique; their order does not matter. */
export function detectRecurrences(blockers: readonly Detectable[], options: DetectOptions): Detection {
  const { now, tunables = DEFAULT_TUNABLES, only, memo } = options;
  const limits = { threshold: pointsFor(tunables.threshold), margin: pointsFor(tunables.margin) };
  const pool = poolOf(blockers, now, tunables.windowDays);
  const { races: remembered, newcomers } = recall(memo, pool, limits);

  const fresh: Race[] = [];
  const resumed: Race[] = [];
  pool.forEach(({ blocker, resolvedAt }, place) => {
    if (resolvedAt !== null || (only && !only.has(blocker.id))) return;
    const race = remembered[place];
    if (race) resumed.push(race);
    else fresh.push(new Race(place, limits));
  });

  const entrants = pool.map(({ blocker }) => blocker);
  const changes = resumed.length > 0 ? newcomers : [];
  if (fresh.length + changes.length <= MAX_SWEEPS) sweep(entrants, fresh, resumed, changes);
  else {
    const search = new Search(new Corpus(entrants));
    search.run(fresh, [...pool.keys()]);
    search.run(resumed, changes);
  }

  const races = fresh.concat(resumed);
  const isSame =
    !only && fresh.length + newcomers.length === 0 && pool.length > 0 && memo?.prints.length === pool.length;
  return { flags: flagsOf(races, pool), memo: isSame ? memo : memoOf(pool, races, limits) };
}

function flagsOf(races: readonly Race[], pool: readonly Entrant[]): Map<string, Flag> {
  const idAt = (place: number): string => (pool[place] as Entrant).blocker.id;
  const won = races.filter((race) => race.hasWinner).sort((a, b) => a.subject - b.subject);
  return new Map(
    won.map((race) => [idAt(race.subject), { id: idAt(race.leader), confidence: confidenceOf(race.points) }]),
  );
}
