import { buildStatus, type Status } from "@blocker/render";
import { readLastScan } from "@blocker/store";
import type { Context } from "../context.ts";
import { portfolioOf } from "../derived-views.ts";
import { readView } from "../view.ts";

export async function status(context: Context): Promise<Status> {
  const { paths } = context.store;
  // Its parts are kept for the next status, out of the caller's reach.
  return structuredClone(buildStatus(portfolioOf(paths, await readView(context), readLastScan(paths))));
}
