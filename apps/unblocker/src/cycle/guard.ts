import { readView } from "@blocker/catalog";
import { sameValue } from "@blocker/markdown";
import { changeGrants, grantNames, readGrants, withoutGrants } from "@blocker/playbooks";
import { type Blocker, messageOf } from "@blocker/schema";
import type { RunContext } from "../run-context.ts";

/** What decides how a blocker is judged, and where work on it may happen. */
const TERMS = ["check", "category", "workstream", "external_dirs"] as const;

export function changedTerms(before: Blocker, after: Blocker): (typeof TERMS)[number][] {
  return TERMS.filter((name) => !sameValue(before[name] ?? null, after[name] ?? null));
}

/**
 * Runs an agent or a playbook's steps, and then takes back what they could have granted themselves.
 * This run goes by what it read at its start; this keeps the next one from going by their edits.
 */
export async function guarded<T>(run: RunContext, stated: Blocker, work: () => Promise<T>): Promise<T> {
  const grants = readGrants(run.paths);
  try {
    return await work();
  } finally {
    for (const undo of [() => restoreTerms(run, stated), () => revokeNewGrants(run, grants)]) {
      await undo().catch((error) => run.warnings.push(`After work on ${stated.id}: ${messageOf(error)}`));
    }
  }
}

async function revokeNewGrants({ paths, warnings }: RunContext, before: RunContext["grants"]): Promise<void> {
  const added = withoutGrants(readGrants(paths), before);
  const names = grantNames(added).join(" ");
  if (!names) return;
  await changeGrants(paths, (grants) => withoutGrants(grants, added));
  warnings.push(
    `${names} was enabled while an agent or a step ran, and is off again. If that was you, enable it anew.`,
  );
}

function restoreTerms({ catalog: { context }, name, warnings }: RunContext, stated: Blocker): Promise<void> {
  return context.store.write(async (writer) => {
    const stored = (await readView(context)).graph.get(stated.id);
    const current = stored?.read();
    const changed = current?.claimed_by === name ? changedTerms(stated, current) : [];
    if (!stored || changed.length === 0) return;
    const said = `${changed.join(", ")} changed while an agent or a step ran, and was put back`;
    const edit = { set: Object.fromEntries(changed.map((term) => [term, stated[term]])), log: [`${name}: ${said}.`] };
    const [failure] = await writer.apply([{ blocker: stored, edit }], context.now());
    if (failure) throw failure.error;
    warnings.push(`In ${stated.id}, ${said}.`);
  });
}
