import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Mention } from "../data/replies.ts";
import { panelHref, STATUS_NAMES } from "../parts/blocker-link.tsx";
import { figure } from "../parts/figure.ts";
import { hrefOf, route } from "../route.ts";
import type { Chains } from "./chains.ts";
import { layOut, NARROW, WIDE } from "./layout.ts";

export interface Known {
  chains: Chains;
  nodes: Map<string, Mention>;
  /** For each blocker in a cycle, the cycle's members. */
  cycleOf: Map<string, string[]>;
}

interface Props {
  known: Known;
  members: string[];
  /** Where to start, when the chain is too large to draw whole. */
  centre: string;
}

export function Chain({ known, members, centre }: Props): JSX.Element {
  const { chains, nodes, cycleOf } = known;
  const scale = matchMedia("(max-width: 46rem)").matches ? NARROW : WIDE;
  const chosen = route.get().around;
  const { width, height, ...drawing } = useMemo(
    () => layOut(chains.around(centre, members), scale),
    [chains, centre, scale],
  );
  const drawn = new Set(drawing.nodes.map(({ id }) => id));
  return (
    <li class="box chain">
      {drawn.size < members.length && (
        <p class="small muted">
          {drawn.size} of {figure(members.length)} in this chain: the most waited on around “
          {nodes.get(centre)?.title ?? centre}”.
        </p>
      )}
      <div class="canvas" style={{ width: `${width}px`, height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          {drawing.edges.map(({ from, to, path }) => (
            <path key={path} d={path} class={cycleOf.get(from)?.includes(to) ? "cycle" : ""} marker-end="url(#arrow)" />
          ))}
        </svg>
        {drawing.nodes.map(({ id, left, top }) => {
          const hidden = chains.neighbours(id).filter((other) => !drawn.has(other)).length;
          const look = [chains.waitsOnNothing(id) && "root", id === chosen && "chosen", !nodes.has(id) && "unknown"];
          const place = { left: `${left}px`, top: `${top}px`, width: `${scale.width}px`, height: `${scale.height}px` };
          return (
            <div key={id} class={["node", ...look.filter(Boolean)].join(" ")} style={place}>
              <NodeText id={id} node={nodes.get(id)} />
              {hidden > 0 && <Hidden id={id} count={hidden} isCentre={id === centre} />}
            </div>
          );
        })}
      </div>
    </li>
  );
}

function NodeText({ id, node }: { id: string; node: Mention | undefined }): JSX.Element {
  const status = node?.status && node.status !== "idle" ? ` · ${STATUS_NAMES[node.status]}` : "";
  return (
    <a href={panelHref(id)} title={node?.title ?? id} data-stop>
      <small>{node ? node.project + status : "Not in the catalog"}</small>
      <span>{node?.title || id}</span>
    </a>
  );
}

/** The count of a box's links that are not drawn. It moves the drawing there, or else lists them. */
function Hidden({ id, count, isCentre }: { id: string; count: number; isCentre: boolean }): JSX.Element {
  const link = isCentre
    ? { href: panelHref(id), title: "List its links" }
    : { href: hrefOf({ ...route.get(), around: id }), title: "Draw around this one", onClick: () => scrollTo(0, 0) };
  return (
    <a class="badge" {...link}>
      +{figure(count)}
    </a>
  );
}

/** Defined once, for every chain. */
export function Arrowhead(): JSX.Element {
  return (
    <svg class="defs" aria-hidden="true">
      <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5.5" markerHeight="5.5" orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
    </svg>
  );
}
