import type { Catalog } from "@blocker/catalog";

/** The name under which the patrol acts. */
export const NAME = "stall-patrol";

/** What a step is taken with. */
export interface Hands {
  catalog: Catalog;
  /** The path of the source that the action is for. */
  path: string;
  as: string | undefined;
}

/** What a step did. A `fault` leaves it done, so that it is not taken again, but wanting the owner. */
export interface Done {
  detail: string;
  fault?: boolean;
}
