import { type Sketch, type Sketched, sketchOf } from "@blocker/recurrence";
import { type Blocker, concat, oncePerObject } from "@blocker/schema";
import type { ProjectSnapshot, Store, StoredBlocker } from "@blocker/store";
import { sharingAnId } from "./problems.ts";
import type { View } from "./view.ts";

type Kept = [sketch: Sketch, hints: string[]];

/** What it takes to tell whether a blocker may be like another, or wait on it, without decoding the blocker. */
export class Profile implements Sketched<Blocker> {
  // Declared only, since defining each field before it is set doubles the time to make 10,000 of these.
  declare readonly stored: StoredBlocker;
  declare readonly id: string;
  declare readonly sketch: Sketch;
  declare readonly dependency_hints: string[];

  constructor(stored: StoredBlocker, kept: Kept) {
    this.stored = stored;
    this.id = stored.id;
    this.sketch = kept[0];
    this.dependency_hints = kept[1];
  }

  read(): Blocker {
    return this.stored.peek();
  }
}

const profilesIn = oncePerObject(
  (blockers: readonly StoredBlocker[], store: Store, project: ProjectSnapshot): Profile[] =>
    store.derive("profiles", project, keptOf).map((kept, place) => new Profile(blockers[place] as StoredBlocker, kept)),
);

/** Of every blocker but those that share an ID, since nothing is linked to or flagged by such an ID. */
export function profilesOf(store: Store, view: View): Profile[] {
  const lists = view.snapshot.projects.map((project) => profilesIn(project.blockers, store, project));
  const doubtful = new Set(sharingAnId(view));
  return doubtful.size > 0 ? concat(lists).filter(({ stored }) => !doubtful.has(stored)) : concat(lists);
}

function keptOf(stored: StoredBlocker): Kept {
  const blocker = stored.read();
  return [sketchOf(blocker), blocker.dependency_hints];
}
