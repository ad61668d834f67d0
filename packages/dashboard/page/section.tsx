import type { Bounded } from "@blocker/render";
import type { ComponentChildren, JSX } from "preact";

interface Props<T> {
  title: string;
  look: "cards" | "rows";
  list: Bounded<T>;
  keep?(item: T): boolean;
  /** What to say of an empty list. Without it, the section is left out. */
  empty?: string;
  /** The command that lists what was cut. */
  rest: string;
  children(item: T): ComponentChildren;
}

export function Section<T>({ title, look, list, keep, empty, rest, children }: Props<T>): JSX.Element | null {
  if (list.total === 0 && !empty) return null;
  const shown = keep ? list.items.filter(keep) : list.items;
  return (
    <section aria-label={title}>
      <h2>
        {title} <span class="count">{shown.length < list.total ? `${shown.length} of ${list.total}` : list.total}</span>
      </h2>
      {shown.length > 0 ? (
        <ul class={look}>{shown.map(children)}</ul>
      ) : (
        <p class="empty">{list.total === 0 ? empty : "Nothing here matches the filter."}</p>
      )}
      {list.omitted > 0 && (
        <p class="cut">
          This page holds and filters only the first {list.items.length}. <code>{rest}</code> has the other{" "}
          {list.omitted}.
        </p>
      )}
    </section>
  );
}
