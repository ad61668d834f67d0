import type {
  Activity,
  Blocker,
  BlockerSummary,
  BlueprintHealth,
  PatrolRecord,
  Problem,
  Project,
  RankedBlocker,
  ScanStamp,
} from "@blocker/schema";

export interface ProjectView<B extends BlockerSummary = BlockerSummary> {
  project: Project;
  indexPath: string;
  /** The last scan that read this project. */
  scan: ScanStamp | null;
  reachable: boolean;
  /** As of the last scan. */
  blueprint?: BlueprintHealth;
  /** Never changed in place, since what is made of a list is remembered. */
  blockers: readonly B[];
}

/** No shared view shows more of a queue than this. */
export const RANKED_IN_VIEWS = 50;

/** Everything that the shared views are drawn from. It is a snapshot: after a change, make a new one. */
export interface Portfolio {
  /** Ages are counted from here only where there was no scan. */
  now: Date;
  scan: ScanStamp | null;
  projects: ProjectView[];
  /** As of the last scan. */
  activity: Activity | null;
  /** Null before the first patrol. */
  patrol: PatrolRecord | null;
  problems: Problem[];
  /** Some blockers could not be read, so the totals may be too low. */
  partial: boolean;
  /** The same object for one catalog's portfolios in which no ID has two blockers. With it, work is kept for the next. */
  lineage?: object;
  find(id: string): BlockerSummary | undefined;
  /** The IDs of the blockers that depend on this one directly. */
  dependents(id: string): string[];
  /** The blockers that others depend on, in no order. */
  upstreams: readonly BlockerSummary[];
  dependentCount(id: string): number;
  /** The whole blocker. What is made of a frozen one is remembered. */
  record(blocker: BlockerSummary): Readonly<Blocker>;
  /**
   * Costly, so it is called only for what is printed. What is made of a frozen one is remembered, so it must be a new
   * object once the blocker, or one that it has an edge with, has changed.
   */
  detail(blocker: BlockerSummary): RankedBlocker;
  /** How a blocker was solved, where only its log says and the last scan read that. */
  loggedFix?(id: string): string | undefined;
  /** The first `RANKED_IN_VIEWS` are ranked. */
  needsYou: BlockerSummary[];
  /** Likewise. */
  agentsCanTake: BlockerSummary[];
}
