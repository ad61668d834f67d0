import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Filter, NO_FILTER } from "./filter.ts";

interface Props {
  filter: Filter;
  onChange(filter: Filter): void;
}

/** `/` goes to it from anywhere, and Escape empties it. */
export function FilterBox({ filter, onChange }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key === "Escape") onChange(NO_FILTER);
      if (event.key !== "/" || event.target === input.current || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.focus();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [onChange]);

  return (
    <search class="filter">
      <input
        ref={input}
        type="search"
        aria-label="Filter"
        aria-keyshortcuts="/"
        placeholder={filter.project === null ? "Filter by any word" : `Filter within ${filter.project}`}
        value={filter.query}
        onInput={(event) => onChange({ ...filter, query: event.currentTarget.value })}
      />
      <kbd>/</kbd>
    </search>
  );
}
