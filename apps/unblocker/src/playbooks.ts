import { type Catalog, categoryNamed } from "@blocker/catalog";
import { draftPlaybook, findPlaybook, memoryPaths, type Playbook, readPlaybooks } from "@blocker/playbooks";
import { BlockerError, type Problem, redactSecrets, words } from "@blocker/schema";

export interface PlaybookList {
  playbooks: Omit<Playbook, "text">[];
  folder: string;
  problems: Problem[];
}

export interface NewPlaybook {
  category: string;
  service?: string;
  topic?: string;
}

export function listPlaybooks({ context }: Catalog): PlaybookList {
  const paths = memoryPaths(context.store.paths);
  const { playbooks, problems } = readPlaybooks(paths);
  return { playbooks: playbooks.map(redacted).map(({ text: _, ...rest }) => rest), folder: paths.playbooks, problems };
}

export function showPlaybook({ context }: Catalog, name: string): { playbook: Playbook } {
  return { playbook: redacted(findPlaybook(readPlaybooks(memoryPaths(context.store.paths)), name)) };
}

export async function newPlaybook(
  { context }: Catalog,
  name: string,
  { category, service, topic }: NewPlaybook,
): Promise<{ playbook: Playbook }> {
  if (words(name).length === 0) throw new BlockerError("usage", "A playbook's name needs a word in it.");
  const topics = topic ? [topic] : service ? [] : [name];
  const outline = { name, applies_to: [categoryNamed(category), ...topics], service };
  return { playbook: await draftPlaybook(memoryPaths(context.store.paths), outline) };
}

function redacted(playbook: Playbook): Playbook {
  const run = playbook.run.map((step) => ({ ...step, command: step.command.map(redactSecrets) }));
  return { ...playbook, run, text: redactSecrets(playbook.text) };
}
