import type { Bounded, StatusBlocker, StatusMention } from "@blocker/render";
import type { ComponentChildren, JSX } from "preact";
import { Linked } from "./linked.tsx";

export function Facts({ blocker }: { blocker: StatusBlocker }): JSX.Element {
  const { recommended_choice, where_to_act, source, unblocks, frees, waiting_on } = blocker;
  return (
    <dl class="facts">
      {recommended_choice && (
        <div class="recommended">
          <dt>Recommended</dt>
          <dd>{recommended_choice}</dd>
        </div>
      )}
      {where_to_act && (
        <div>
          <dt>Where</dt>
          <dd>
            <Linked text={where_to_act} />
          </dd>
        </div>
      )}
      <Several label="Unblocks" list={unblocks} show={(work) => work} />
      <Several label="Frees" list={frees} show={mention} />
      <Several label="Waits on" list={waiting_on} show={mention} />
      {source && (
        <div>
          <dt>Found in</dt>
          <dd class="path">{source}</dd>
        </div>
      )}
    </dl>
  );
}

interface SeveralProps<T> {
  label: string;
  list: Bounded<T>;
  show(item: T): ComponentChildren;
}

function Several<T>({ label, list, show }: SeveralProps<T>): JSX.Element | null {
  if (list.total === 0) return null;
  return (
    <div>
      <dt>{label}</dt>
      {list.items.map((item, index) => (
        <dd key={index}>{show(item)}</dd>
      ))}
      {list.omitted > 0 && <dd class="muted">and {list.omitted} more</dd>}
    </div>
  );
}

function mention({ title, project }: StatusMention): JSX.Element {
  return (
    <>
      {title} <span class="muted">in {project}</span>
    </>
  );
}
