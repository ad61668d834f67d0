/** The best few so far: the highest score first, then the lowest place. A score of 0 never enters. */
export class Podium {
  readonly entries: { place: number; score: number }[] = [];
  private readonly size: number;
  private lastScore = 0;
  private lastPlace = -1;

  constructor(size: number) {
    this.size = size;
  }

  admits(place: number, score: number): boolean {
    return score > this.lastScore || (score === this.lastScore && place < this.lastPlace);
  }

  offer(place: number, score: number): void {
    if (!this.admits(place, score)) return;
    const { entries } = this;
    let rank = Math.min(entries.length, this.size - 1);
    for (; rank > 0; rank--) {
      const above = entries[rank - 1];
      if (!above || above.score > score || (above.score === score && above.place < place)) break;
      entries[rank] = above;
    }
    entries[rank] = { place, score };
    const last = entries[this.size - 1];
    if (!last) return;
    this.lastScore = last.score;
    this.lastPlace = last.place;
  }
}
