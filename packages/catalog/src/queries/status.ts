import { buildStatus, type Status } from "@blocker/render";
import { readLastScan } from "@blocker/store";
import type { Context } from "../context.ts";
import { portfolioOf } from "../derived-views.ts";
import { readView } from "../view.ts";

export async function status(context: Context): Promise<Status> {
  return buildStatus(portfolioOf(context.store.paths, await readView(context), readLastScan(context.store.paths)));
}
