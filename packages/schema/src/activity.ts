/** How many blockers were opened and resolved on each of a run of UTC days. */
export interface Activity {
  /** The day of the first counts, as `2027-01-05`. */
  from: string;
  opened: number[];
  resolved: number[];
}
