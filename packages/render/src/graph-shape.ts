export interface GraphNode {
  /** Made up, so that no user's text is ever an identifier. */
  key: string;
  label: string;
  /** Drawn solid; the others are dashed. */
  open: boolean;
}

export interface Graph {
  groups: { label: string; nodes: GraphNode[] }[];
  unknown: GraphNode[];
  edges: { from: string; to: string }[];
}
