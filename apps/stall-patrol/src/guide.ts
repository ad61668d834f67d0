import type { StallClass } from "@blocker/schema";
import { type HomePaths, homeTarget, readOptional, writeDurably } from "@blocker/store";
import { firstGuide } from "@blocker/watchdog";

/** The guide's text. It is written when first needed, and from then on only added to. */
export async function openGuide({ stallGuide }: HomePaths): Promise<string> {
  const text = readOptional(stallGuide);
  if (text === null) await writeDurably(homeTarget(stallGuide), firstGuide());
  return text ?? firstGuide();
}

/** Adds a line of Markdown to a class's list of what is proven not to work. */
export async function addToGuide(paths: HomePaths, name: StallClass, line: string): Promise<void> {
  const { appendToSection } = await import("./lazy-markdown.ts");
  await writeDurably(homeTarget(paths.stallGuide), appendToSection(await openGuide(paths), name, [line]));
}
