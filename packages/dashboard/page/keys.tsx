import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IS_LIVE } from "./data/api.ts";

/** The links that `j` and `k` stop at. */
const STOP = "a[data-stop]";

const KEYS: Record<string, (scope: ParentNode) => HTMLElement | null | undefined> = {
  "/": (scope) => scope.querySelector<HTMLElement>("search input"),
  j: (scope) => stopsAround(scope).after,
  k: (scope) => stopsAround(scope).before,
  a: (scope) => document.activeElement?.closest(".card")?.querySelector("textarea") ?? scope.querySelector("textarea"),
};

export function useKeys(): void {
  useLayoutEffect(() => document.addEventListener("keydown", onKey), []);
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches("textarea, select, input[type=search]")) {
    if (event.key === "Escape") leave(target);
    if (event.key === "Enter" && target.matches("input")) {
      event.preventDefault();
      stopsAround(document).after?.focus();
    }
    return;
  }
  const next = KEYS[event.key]?.(document.querySelector("dialog[open]") ?? document);
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  (next.closest(".card") ?? next).scrollIntoView({ block: "nearest" });
}

function leave(field: HTMLElement): void {
  const title = field.closest(".card")?.querySelector<HTMLElement>(STOP);
  if (title) title.focus();
  else field.blur();
}

function stopsAround(scope: ParentNode): { before?: HTMLElement; after?: HTMLElement } {
  const stops = [...scope.querySelectorAll<HTMLElement>(STOP)];
  const here = document.activeElement ?? document.body;
  const lying = (side: number) => (stop: HTMLElement) => here.compareDocumentPosition(stop) & side;
  return {
    before: stops.findLast(lying(Node.DOCUMENT_POSITION_PRECEDING)),
    after: stops.find(lying(Node.DOCUMENT_POSITION_FOLLOWING)),
  };
}

/** Before a card goes, gives the focus to its neighbour, so that the keyboard keeps its place. */
export function focusNeighbour(card: Element | null | undefined): void {
  if (!card?.contains(document.activeElement)) return;
  const neighbour = card.nextElementSibling ?? card.previousElementSibling;
  neighbour?.querySelector<HTMLElement>(STOP)?.focus({ preventScroll: true });
}

export function KeyHints(): JSX.Element {
  const everywhere = { "/": "search", j: "next", k: "previous", Enter: "open", Esc: "leave" };
  const hints = IS_LIVE ? { ...everywhere, a: "answer", "Ctrl Enter": "send" } : everywhere;
  return (
    <footer class="keys">
      {Object.entries(hints).map(([key, meaning]) => (
        <span key={key}>
          <kbd>{key}</kbd> {meaning}
        </span>
      ))}
    </footer>
  );
}
