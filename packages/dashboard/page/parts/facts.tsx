import type { Bounded, StatusBlocker } from "@blocker/render";
import type { ComponentChildren, JSX } from "preact";
import { Mentioned } from "./blocker-link.tsx";
import { figure } from "./figure.ts";
import { Linked } from "./linked.tsx";

/** One row of a `facts` list. With nothing to say, it is left out. */
export function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{typeof children === "string" ? <Linked text={children} /> : children}</dd>
    </div>
  );
}

interface SeveralProps<T> {
  label: string;
  list: Pick<Bounded<T>, "items" | "omitted">;
  show(item: T): ComponentChildren;
}

export function Several<T>({ label, list, show }: SeveralProps<T>): JSX.Element | null {
  if (list.items.length === 0) return null;
  return (
    <div>
      <dt>{label}</dt>
      {list.items.map((item, index) => (
        <dd key={index}>{show(item)}</dd>
      ))}
      {list.omitted > 0 && <dd class="muted">and {figure(list.omitted)} more</dd>}
    </div>
  );
}

/** Left out when it only repeats the title. */
export function Ask({ ask, title }: { ask: string; title: string }): JSX.Element | null {
  if (ask === title) return null;
  return (
    <p class="ask">
      <Linked text={ask} />
    </p>
  );
}

/** What it takes to decide on a blocker. */
export function Brief({ blocker }: { blocker: StatusBlocker }): JSX.Element {
  const { title, ask, blocked_because: because } = blocker;
  return (
    <>
      <Ask ask={ask} title={title} />
      <dl class="facts">
        <Fact label="Because">{because !== ask && because !== title && because}</Fact>
        <Fact label="Where">{blocker.where_to_act}</Fact>
        <Several label="Unblocks" list={blocker.unblocks} show={(work) => work} />
        <Several label="Frees" list={blocker.frees} show={Mentioned} />
        <Several label="Waits on" list={blocker.waiting_on} show={Mentioned} />
      </dl>
    </>
  );
}

export function Recommended({
  text,
  children,
}: {
  text: string | null;
  children?: ComponentChildren;
}): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="recommended">
      <b>Recommended</b> <span>{text}</span> {children}
    </p>
  );
}
