export type WaveCause =
  "dead-worker" | "unsatisfiable-input" | "external-limit" | "satisfied-but-unconsumed" | "unresolved";
export type NodeState = "running" | "exited" | "completed" | "unknown";

/** A dispatched node: what its wave file says, and what was seen of it. Times are in milliseconds since 1970. */
export interface WaveNode {
  id: string;
  state?: NodeState;
  last_progress_at?: number;
  error?: string;
  consumed?: boolean;
  produces?: string[];
  /** Artifacts. A node's ID stands for its result. */
  waits_on?: string[];
  process?: { pid: number; isAlive: boolean };
  /** `at` is null while there is no such file. */
  log?: { path: string; at: number | null; tail: string };
  result?: { path: string; at: number | null };
  /** Why something about it could not be observed. */
  faults?: string[];
}

export interface Wave {
  /** How long a node may go without progress, in milliseconds. */
  window: number;
  nodes: WaveNode[];
}

/** Who waits, on what, from whom. A null `waiter` is whoever dispatched the wave; a null `producer` is nobody in it. */
export interface BlockingEdge {
  waiter: string | null;
  artifact: string;
  producer: string | null;
}

export interface NodeDiagnosis {
  id: string;
  state: NodeState;
  /** Working, done with, or waiting on a node that is working. */
  progressing: boolean;
  cause: WaveCause | null;
  /** The node to act on: itself, or the stalled one at the end of its wait. */
  root: string | null;
  evidence: string;
  blocking_edge: BlockingEdge | null;
  /** Recorded, never carried out. Null where it is withheld. */
  action: string | null;
}

export interface WaveDiagnosis {
  verdict: "progressing" | "stalled" | "cycle";
  nodes: NodeDiagnosis[];
  /** The nodes of each loop of waits. */
  cycles: string[][];
}

/** What is decided of a node that is not progressing, and the sentence that says why. */
export type Verdict = Pick<NodeDiagnosis, "cause" | "root" | "blocking_edge" | "action"> & { why: string };
