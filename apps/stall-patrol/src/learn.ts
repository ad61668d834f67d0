import { type CatalogOptions, cleanText, openCatalog } from "@blocker/catalog";
import { readSection } from "@blocker/markdown";
import { textBullet } from "@blocker/render";
import { BlockerError, STALL_CLASSES, type StallClass, slugify, timestamp } from "@blocker/schema";
import { withPatrolLock } from "./files.ts";
import { addToGuide, openGuide } from "./guide.ts";

export interface Lesson {
  class: StallClass;
  /** False when the guide had it already. */
  added: boolean;
  guide: string;
}

export async function learn(part: string, lesson: string, options: CatalogOptions): Promise<Lesson> {
  const { store, now } = openCatalog(options).context;
  const name = classNamed(part);
  const line = textBullet(cleanText(lesson, "lesson"));
  return withPatrolLock(store.paths, async () => {
    const added = !readSection(await openGuide(store.paths), name)?.includes(`${line} (`);
    if (added) await addToGuide(store.paths, name, `${line} (${timestamp(now()).slice(0, 10)})`);
    return { class: name, added, guide: store.paths.stallGuide };
  });
}

function classNamed(part: string): StallClass {
  const [name, another] = STALL_CLASSES.filter((one) => one.includes(slugify(part)));
  if (name && !another) return name;
  throw new BlockerError("usage", `"${part}" does not name one class.`, `The classes are ${STALL_CLASSES.join(", ")}.`);
}
