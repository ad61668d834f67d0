import { Probe } from "./probe.ts";
import type { Race } from "./race.ts";
import type { Comparable } from "./terms.ts";

/** Runs the races with one pass over the blockers for each fresh race and each newcomer, of which there are few. */
export function sweep(
  blockers: readonly Comparable[],
  fresh: readonly Race[],
  resumed: readonly Race[],
  newcomers: readonly number[],
): void {
  /** The score is the same both ways, so the probe may hold either the race's subject or its entrant. */
  function enter(race: Race, entrant: number, probe: Probe, other: number): void {
    const blocker = blockers[other] as Comparable;
    if (entrant === race.subject || !race.matters(entrant, probe.ceilingOf(blocker))) return;
    race.enter(entrant, probe.pointsOf(blocker));
  }

  for (const race of fresh) {
    const probe = new Probe(blockers[race.subject] as Comparable);
    for (let place = 0; place < blockers.length; place++) enter(race, place, probe, place);
  }
  for (const newcomer of newcomers) {
    const probe = new Probe(blockers[newcomer] as Comparable);
    for (const race of resumed) enter(race, newcomer, probe, race.subject);
  }
}
