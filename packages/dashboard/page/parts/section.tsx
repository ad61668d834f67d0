import type { Bounded } from "@blocker/render";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "./figure.ts";

interface SectionProps {
  title: string;
  count?: number;
  /** Shown at the far end of the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, count, aside, children }: SectionProps): JSX.Element {
  return (
    <section aria-label={title} tabIndex={-1}>
      <header>
        <h2>
          {title} {count !== undefined && <span class="count">{figure(count)}</span>}
        </h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** A link to a section of this view. The address's fragment is taken, so it is a button. */
export function Jump({ to, children }: { to: string; children: ComponentChildren }): JSX.Element {
  function jump(): void {
    const section = document.querySelector<HTMLElement>(`section[aria-label="${to}"]`);
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  }
  return (
    <button type="button" class="link" onClick={jump}>
      {children}
    </button>
  );
}

interface RowsProps<T> {
  list: Bounded<T>;
  /** How many to show until more are asked for. */
  first: number;
  /** Where to find those that the list leaves out. */
  rest: ComponentChildren;
  children(item: T): ComponentChildren;
}

export function Rows<T>({ list, first, rest, children }: RowsProps<T>): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? list.items : list.items.slice(0, first);
  return (
    <>
      <ul class="box rows">{shown.map(children)}</ul>
      <More list={list} shown={shown.length} rest={rest} onMore={() => setWhole(true)} />
    </>
  );
}

interface MoreProps {
  list: Bounded<unknown>;
  shown: number;
  rest: ComponentChildren;
  onMore(): void;
}

/** Says that a list is cut, and how to see more of it. */
export function More({ list, shown, rest, onMore }: MoreProps): JSX.Element | null {
  if (shown >= list.total) return null;
  return (
    <p class="small muted after">
      Showing {shown} of {figure(list.total)}.{" "}
      {shown < list.items.length ? (
        <button type="button" class="link" onClick={onMore}>
          Show {list.items.length - shown} more
        </button>
      ) : (
        rest
      )}
    </p>
  );
}

export function RestIn({ command }: { command: string }): JSX.Element {
  return (
    <>
      <code>{command}</code> has the rest.
    </>
  );
}
