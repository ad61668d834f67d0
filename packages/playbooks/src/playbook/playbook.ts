import type { Category } from "@blocker/schema";

export const CONFIDENCES = ["untested", "low", "medium", "high"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

export interface Step {
  /** A program and its arguments, which may hold `{{placeholders}}`. */
  command: string[];
  /** What it prints is a secret, which goes to the approved destination and nowhere else. */
  secret: boolean;
}

export interface Playbook {
  /** Its file's name, as `playbook_used` records it. */
  file: string;
  /** Null for a starter that has not been copied into the home yet. */
  path: string | null;
  name: string;
  /** The entries of `applies_to` that name a category. */
  categories: Category[];
  /** The others. A blocker must mention one of them. */
  topics: string[];
  /** A blocker must mention it. Null when the playbook fits any service. */
  service: string | null;
  tags: string[];
  confidence: Confidence;
  tested_at: string | null;
  run: Step[];
  /** Proves the result, for a blocker with no check of its own. */
  check: string | null;
  /** The credential file that each environment variable of the steps holds. */
  credentials: Record<string, string>;
  text: string;
}

/** A fallback for a whole category, which no success makes more trusted. */
export function isGeneric({ service, topics, run }: Playbook): boolean {
  return service === null && topics.length === 0 && run.length === 0;
}
