import { join } from "node:path";
import type { CyclePlan } from "@blocker/blueprint";
import { isInside, type Problem, problemAt, type RankedBlocker } from "@blocker/schema";
import type { Place } from "./place.ts";

const KEEPER = "blueprint-keeper";

export async function openBlockers({ catalog, project }: Place): Promise<RankedBlocker[]> {
  const isRegistered = (await catalog.projects()).projects.some(({ path }) => path === project.path);
  return isRegistered ? (await catalog.list({ project: project.path })).blockers : [];
}

export function isKeepers({ tags }: RankedBlocker): boolean {
  return tags.includes(KEEPER);
}

export interface Told {
  reported: string[];
  /** Keys of the decisions that could not be put to the owner, and that the next cycle tries again. */
  failed: string[];
  problems: Problem[];
}

/** Reports each decision once, and withdraws those whose cause is gone. One that was answered stays answered. */
export async function tellOwner(
  { catalog, project, root }: Place,
  { decisions, asked }: CyclePlan,
  open: RankedBlocker[],
): Promise<Told> {
  const told: Told = { reported: [], failed: [], problems: [] };
  const ours = open.filter((blocker) => isKeepers(blocker) && isInside(root, blocker.where_to_act ?? ""));
  const isMoot = ({ title, user_action_required }: RankedBlocker): boolean =>
    !decisions.some((one) => one.title === title && one.action === user_action_required);
  for (const { id, path } of ours.filter(isMoot)) {
    await catalog
      .withdraw(id, { reason: "Its cause is gone.", as: KEEPER })
      .catch((error) => told.problems.push(problemAt(path, error)));
  }
  for (const { key, where, ...decision } of decisions.filter(({ key }) => !asked.includes(key))) {
    try {
      const { blocker } = await catalog.report({
        ...decision,
        project: project.path,
        where: join(root, where),
        priority: 2,
        tags: [KEEPER],
        as: KEEPER,
      });
      told.reported.push(blocker.id);
    } catch (error) {
      told.failed.push(key);
      told.problems.push(problemAt(root, error));
    }
  }
  return told;
}
