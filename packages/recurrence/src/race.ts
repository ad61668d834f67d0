/** The threshold and the margin, in whole points. */
export interface Limits {
  threshold: number;
  margin: number;
}

export const NOBODY = -1;

/**
 * The contest to be what one blocker is a recurrence of. Blockers are known by their places in the pool, and
 * the lower place wins a tie. What it takes to matter only ever rises, so whoever is passed over stays irrelevant.
 */
export class Race {
  readonly subject: number;
  leader = NOBODY;
  /** The leader's points. */
  points = 0;
  /** One that reaches the threshold and is too close to the leader for a flag. */
  rival = NOBODY;
  private readonly limits: Limits;
  private needed: number;

  constructor(subject: number, limits: Limits) {
    this.subject = subject;
    this.limits = limits;
    this.needed = limits.threshold;
  }

  get hasWinner(): boolean {
    return this.leader !== NOBODY && this.rival === NOBODY;
  }

  /** The fewest points with which the blocker at `place` could change the outcome. A later place needs no fewer. */
  neededAt(place: number): number {
    return this.limits.margin === 0 && place < this.leader ? this.points : this.needed;
  }

  matters(place: number, points: number): boolean {
    return points >= this.neededAt(place);
  }

  enter(place: number, points: number): void {
    if (!this.matters(place, points)) return;
    const { margin } = this.limits;
    if (this.leader === NOBODY || points >= this.points + margin) this.settle(place, points, NOBODY);
    else if (points > this.points) this.settle(place, points, this.leader);
    else this.settle(this.leader, this.points, place);
  }

  settle(leader: number, points: number, rival: number): void {
    const { threshold, margin } = this.limits;
    this.leader = leader;
    this.points = points;
    this.rival = rival;
    this.needed = Math.max(threshold, points + 1 - (rival === NOBODY ? margin : 0));
  }
}
