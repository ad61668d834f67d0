import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A browser drops the focus from an element that is moved, as when a live update ranks a list anew. */
export function useKeptFocus(within: RefObject<HTMLElement>): void {
  const focused = document.activeElement;
  const wasWithin = within.current?.contains(focused);
  useLayoutEffect(() => {
    if (wasWithin && document.activeElement === document.body) (focused as HTMLElement).focus();
  });
}
