export interface ScanCounts {
  new: number;
  updated: number;
  stale: number;
  released: number;
  resolved: number;
}

export interface ScannedProject extends ScanCounts {
  name: string;
  path: string;
  workstreams: (ScanCounts & { name: string })[];
}

export interface UnresolvedHint {
  /** The ID of the blocker that has the hint. */
  source: string;
  hint: string;
  /** It matched the project dependency map, but no blocker. */
  fromMap: boolean;
  candidates: { id: string; project: string; score: number }[];
}

/** What one scan did. */
export interface RunReport {
  id: string;
  startedAt: string;
  endedAt: string;
  registered: number;
  skipped: number;
  projects: ScannedProject[];
  linker: {
    hints: number;
    resolved: number;
    forwardWrites: number;
    reverseWrites: number;
    unresolved: UnresolvedHint[];
  };
  masterIndexPath: string;
  notes: string[];
}
