import type { Status } from "@blocker/render";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ProjectChoice } from "../blockers/filters.tsx";
import { IS_LIVE } from "../data/api.ts";
import { useQuery } from "../data/query.ts";
import type { DependencyGraph } from "../data/replies.ts";
import { Failure, NeedsServer } from "../parts/failure.tsx";
import { counted, figure } from "../parts/figure.ts";
import { hrefOf, route } from "../route.ts";
import { Arrowhead, Chain, type Known } from "./chain.tsx";
import { Chains } from "./chains.ts";
import { type Links, linksOnDisk } from "./links.ts";

const CHAINS_AT_A_TIME = 6;

export function GraphView({ status }: { status: Status }): JSX.Element {
  const { reply, error } = useQuery<DependencyGraph>("graph");
  const links = useMemo(() => (IS_LIVE ? reply : linksOnDisk(status)), [reply ?? status]);
  return (
    <>
      <div class="headline">
        <div>
          <h1>What holds up what</h1>
          <p>
            An arrow points from a blocker to one that waits on it.{" "}
            {IS_LIVE ? (
              "The orange ones wait on nothing, so clear them first."
            ) : (
              <>
                From disk, only some links of the inbox's blockers are known. <NeedsServer to="see them all" />
              </>
            )}
          </p>
        </div>
        <div class="filters">
          <ProjectChoice status={status} />
        </div>
      </div>
      <Failure error={error} />
      {links && <Drawings links={links} />}
    </>
  );
}

function knownOf({ nodes, edges, cycles }: Links): Known {
  return {
    chains: new Chains(edges),
    nodes: new Map(nodes.map((node) => [node.id, node])),
    cycleOf: new Map(cycles.flatMap((cycle) => cycle.map((id) => [id, cycle]))),
  };
}

function Drawings({ links }: { links: Links }): JSX.Element {
  const { project, around = "" } = route.use();
  const [limit, setLimit] = useState(CHAINS_AT_A_TIME);
  const known = useMemo(() => knownOf(links), [links]);
  const inProject = (id: string): boolean => !project || known.nodes.get(id)?.project === project;
  const chosen = known.chains.all.find((chain) => chain.includes(around));
  const others = known.chains.all.filter((chain) => chain !== chosen && chain.some(inProject));
  const chains = chosen ? [chosen, ...others] : others;
  const [loop] = links.cycles;

  if (chains.length === 0) {
    return (
      <p class="box empty results">
        No open blocker here waits on another. Scans link them from their notes, and so does <code>blocker link</code>.
      </p>
    );
  }
  return (
    <>
      {loop && (
        <p class="notice">
          <span>
            {counted(links.cycles.length, "cycle")}: blockers that wait on each other, drawn dashed. Break one with{" "}
            <code>blocker unlink</code>. <a href={hrefOf({ view: "graph", around: loop[0] })}>Show the first</a>
          </span>
        </p>
      )}
      <p class="small muted results">
        {counted(links.edges.length, "link")} in {counted(known.chains.all.length, "chain")}.{" "}
        {project && `${figure(chains.length)} with a blocker in ${project}. `}
        {chains.length > limit && `The largest ${limit} are drawn.`}
      </p>
      <Arrowhead />
      <ul class={IS_LIVE ? "chains whole" : "chains"}>
        {chains.slice(0, limit).map((members) => (
          <Chain
            key={members[0]}
            known={known}
            members={members}
            centre={members === chosen ? around : known.chains.hubOf(members.filter(inProject))}
          />
        ))}
      </ul>
      {chains.length > limit && (
        <button type="button" class="button after" onClick={() => setLimit(limit + CHAINS_AT_A_TIME)}>
          Draw more
        </button>
      )}
    </>
  );
}
