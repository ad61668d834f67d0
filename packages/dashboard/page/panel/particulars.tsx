import type { Bounded } from "@blocker/render";
import type { JSX } from "preact";
import type { Shown } from "../data/replies.ts";
import { Mentioned } from "../parts/blocker-link.tsx";
import { Fact, Several } from "../parts/facts.tsx";
import { hrefOf } from "../route.ts";

const MAX_LISTED = 50;

function first<T>(all: T[]): Bounded<T> {
  return { total: all.length, items: all.slice(0, MAX_LISTED), omitted: Math.max(0, all.length - MAX_LISTED) };
}

export function Particulars({ shown, ask }: { shown: Shown; ask: string }): JSX.Element {
  const { blocker, upstream, downstream, recurrence_of } = shown;
  const { workstream, tags, source_artifact_path: source, source_line: line, resolution, owner_answer } = blocker;
  const filter = (name: "tag" | "workstream", value: string): JSX.Element => (
    <a class="badge" href={hrefOf({ view: "blockers", [name]: value })}>
      {value}
    </a>
  );
  return (
    <dl class="facts">
      <Fact label={blocker.declined ? "Declined" : "Resolution"}>{resolution}</Fact>
      <Fact label="You said">{owner_answer !== resolution && owner_answer}</Fact>
      <Fact label="Because">{blocker.blocked_because !== ask && blocker.blocked_because}</Fact>
      <Fact label="Where">{blocker.where_to_act}</Fact>
      <Several label="Unblocks" list={first(blocker.unblocks)} show={(work) => work} />
      <Several label="Holds up" list={first(downstream)} show={Mentioned} />
      <Several label="Depends on" list={first(upstream)} show={Mentioned} />
      <Fact label="Looks like">{recurrence_of && <Mentioned {...recurrence_of} />}</Fact>
      <Fact label="Lease ends">{blocker.lease_expires_at && new Date(blocker.lease_expires_at).toLocaleString()}</Fact>
      <Fact label="Check">{blocker.check && <code>{blocker.check}</code>}</Fact>
      <Fact label="Workstream">{workstream && filter("workstream", workstream)}</Fact>
      <Fact label="Tags">{tags.length > 0 && <span class="tags">{tags.map((tag) => filter("tag", tag))}</span>}</Fact>
      <Fact label="Found in">{source && <span class="path">{line ? `${source}:${line}` : source}</span>}</Fact>
    </dl>
  );
}
