import { type Corpus, FIELD_WEIGHTS, FIELDS } from "./corpus.ts";
import { Masks } from "./masks.ts";
import { Postings } from "./postings.ts";
import type { Race } from "./race.ts";
import { FULL_POINTS, overlapPoints, WEIGHTS } from "./score.ts";

/** The points that two blockers have before their text is compared. Each pair belongs to one of these rounds. */
const ROUNDS = [
  { sameProject: true, sameCategory: true, base: WEIGHTS.project + WEIGHTS.category },
  { sameProject: true, sameCategory: false, base: WEIGHTS.project },
  { sameProject: false, sameCategory: true, base: WEIGHTS.category },
  { sameProject: false, sameCategory: false, base: 0 },
] as const;

type Round = (typeof ROUNDS)[number];

/**
 * Runs races without scoring every pair. A subject's terms are looked up from the rarest on, and a blocker that has
 * none of the earlier terms can earn only what the later ones are worth, which soon is too little to matter.
 * The wider a round's groups, the fewer points it starts with, and the sooner that happens.
 */
export class Search {
  private readonly corpus: Corpus;
  private readonly postings: Postings;
  private readonly masks: Masks;
  private readonly lastVisit: Int32Array;
  private visit = 0;

  constructor(corpus: Corpus) {
    this.corpus = corpus;
    this.postings = new Postings(corpus);
    this.masks = new Masks(corpus);
    this.lastVisit = new Int32Array(corpus.projects.length);
  }

  /** Enters in each race all of `entrants`, given in rising order, that matter to it. */
  run(races: readonly Race[], entrants: readonly number[]): void {
    for (const round of ROUNDS) {
      const groups = new Map<number, { races: Race[]; members: number[] }>();
      for (const race of races) {
        const key = this.groupOf(race.subject, round);
        if (!groups.get(key)?.races.push(race)) groups.set(key, { races: [race], members: [] });
      }
      for (const place of entrants) groups.get(this.groupOf(place, round))?.members.push(place);
      for (const group of groups.values()) {
        if (!this.hasPairs(group.races, group.members, round)) continue;
        this.postings.load(group.members);
        for (const race of group.races) this.runOne(race, group.members, round);
      }
    }
  }

  private groupOf(place: number, { sameProject, sameCategory }: Round): number {
    const { projects, categories } = this.corpus;
    const project = sameProject ? (projects[place] as number) : 0;
    return (sameCategory ? (categories[place] as number) : 0) * projects.length + project;
  }

  /** False when the whole group has the project or the category in common that this round's pairs differ in. */
  private hasPairs(races: readonly Race[], members: readonly number[], round: Round): boolean {
    const places = members.concat(races.map(({ subject }) => subject));
    const varies = (values: Int32Array): boolean =>
      places.some((place) => values[place] !== values[places[0] as number]);
    const { projects, categories } = this.corpus;
    return members.length > 0 && (round.sameProject || varies(projects)) && (round.sameCategory || varies(categories));
  }

  private runOne(race: Race, members: readonly number[], round: Round): void {
    const { corpus } = this;
    const { subject } = race;
    corpus.focus(subject);
    this.masks.focus(subject);
    this.lastVisit[subject] = ++this.visit;
    const terms = this.termsInOrder(subject);
    const left = FIELDS.map(() => 0);
    for (const term of terms) (left[corpus.fieldOf[term] as number] as number)++;
    for (const term of terms) {
      const ceiling = Math.min(FULL_POINTS, round.base + this.worthOf(left, subject));
      if (!race.matters(0, ceiling)) return;
      this.readList(race, term, ceiling, round);
      (left[corpus.fieldOf[term] as number] as number)--;
    }
    for (const place of members) {
      if (!race.matters(place, round.base)) return;
      this.enter(race, place, round);
    }
  }

  /** Enters those that have `term`, for as long as `ceiling` points could matter. */
  private readList(race: Race, term: number, ceiling: number, round: Round): void {
    const { places, starts, counts } = this.postings;
    const end = (starts[term] as number) + (counts[term] as number);
    for (let at = starts[term] as number; at < end && race.matters(places[at] as number, ceiling); at++) {
      at = this.masks.next(places, at, end, race.neededAt(places[at] as number) - round.base);
      if (at < end) this.enter(race, places[at] as number, round);
    }
  }

  /** The subject's terms that the group has, starting with those whose lists are shortest for the points at stake. */
  private termsInOrder(subject: number): number[] {
    const { corpus, postings } = this;
    const cost = (term: number): number => {
      const field = corpus.fieldOf[term] as number;
      return ((postings.counts[term] as number) * corpus.size(subject, field)) / (FIELD_WEIGHTS[field] as number);
    };
    const terms: number[] = [];
    for (let at = corpus.start(subject); at < corpus.start(subject + 1); at++) {
      const term = corpus.terms[at] as number;
      if (postings.counts[term] !== 0) terms.push(term);
    }
    return terms.sort((a, b) => cost(a) - cost(b));
  }

  /** The most that a blocker can earn if it shares only so many terms in each field. */
  private worthOf(shared: readonly number[], subject: number): number {
    let points = 0;
    for (let field = 0; field < FIELDS.length; field++) {
      points += overlapPoints(
        FIELD_WEIGHTS[field] as number,
        shared[field] as number,
        this.corpus.size(subject, field),
      );
    }
    return points;
  }

  private enter(race: Race, place: number, round: Round): void {
    if (this.lastVisit[place] === this.visit) return;
    this.lastVisit[place] = this.visit;
    const { projects, categories } = this.corpus;
    if ((projects[place] === projects[race.subject]) !== round.sameProject) return;
    if ((categories[place] === categories[race.subject]) !== round.sameCategory) return;
    race.enter(place, Math.min(FULL_POINTS, round.base + this.corpus.pointsOf(place)));
  }
}
