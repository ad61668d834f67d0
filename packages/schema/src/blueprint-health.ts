/** A project's blueprint status, in a few words. */
export interface BlueprintHealth {
  state: "aligned" | "minor-drift" | "major-drift" | "misaligned" | "pivoting" | "unreadable";
  /** When the blueprint keeper last ran. */
  checked_at: string | null;
  /** The gravest concern, or why the status is unreadable. */
  concern: string | null;
  concerns: number;
}
