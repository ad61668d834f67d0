import type { Status, StatusBlocker } from "@blocker/render";
import { type RankedBlocker, words } from "@blocker/schema";
import type { JSX } from "preact";
import { IS_LIVE } from "../data/api.ts";
import { listedIn } from "../data/listed.ts";
import { useQuery } from "../data/query.ts";
import type { BlockerList } from "../data/replies.ts";
import { Failure, NeedsServer } from "../parts/failure.tsx";
import { counted, figure } from "../parts/figure.ts";
import { BlockerRow } from "../parts/labels.tsx";
import { hrefOf, queryOf, type Route, route } from "../route.ts";
import { Filters, statusFilter } from "./filters.tsx";
import { matchingOnDisk } from "./on-disk.ts";

const PAGE_SIZE = 50;

export function Blockers({ status }: { status: Status }): JSX.Element {
  const here = route.use();
  const { reply, error } = useQuery<BlockerList>(pathOf(here));
  const blockers: (StatusBlocker | RankedBlocker)[] | undefined = IS_LIVE
    ? reply?.blockers
    : matchingOnDisk(status, here);
  const total = reply?.total ?? blockers?.length;
  return (
    <>
      <div class="headline">
        <div>
          <h1>{total === undefined ? "Blockers" : counted(total, "blocker")}</h1>
          {!IS_LIVE && (
            <p>
              From disk, this page holds {listedIn(status).length} of {counted(status.totals.total, "blocker")}, all
              open. <NeedsServer to="search every one" />
            </p>
          )}
        </div>
        <Filters status={status} />
      </div>
      <Failure error={error} />
      {blockers?.length === 0 && <p class="box empty results">No blocker matches.</p>}
      {!!blockers?.length && (
        <ul class="box rows results">
          {blockers.map((blocker) => (
            <BlockerRow key={blocker.path} blocker={blocker} />
          ))}
        </ul>
      )}
      {reply && <Pages here={here} list={reply} />}
    </>
  );
}

function pathOf(here: Route): string {
  const { project, category, workstream, tag, offset, q = "" } = here;
  const status = statusFilter(here);
  const scope = status === "any" ? { all: "true" } : { status };
  const search = words(q).length > 0 ? q : undefined;
  return `blockers?${queryOf({ ...scope, project, category, workstream, tag, q: search, offset, limit: String(PAGE_SIZE) })}`;
}

function Pages({ here, list: { blockers, total } }: { here: Route; list: BlockerList }): JSX.Element | null {
  const start = Number(here.offset ?? 0);
  const end = start + blockers.length;
  if (start === 0 && end >= total) return null;
  const link = (label: string, offset: number): JSX.Element => (
    <a class="button" href={hrefOf({ ...here, offset: String(offset) })} onClick={() => scrollTo(0, 0)}>
      {label}
    </a>
  );
  return (
    <nav class="pages after" aria-label="Pages">
      <span class="small muted">{end > start && `${figure(start + 1)} to ${figure(end)} of ${figure(total)}`}</span>
      {start > 0 && link("Previous", Math.max(0, Math.min(start, total) - PAGE_SIZE))}
      {end < total && link("Next", end)}
    </nav>
  );
}
