import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Shared } from "../shared.ts";

const SHOWN_MS = 8000;

/** What the last action did. One with warnings stays until it is dismissed. */
export const toast = new Shared<{ text: string; warnings?: string[] } | null>(null);

export function Toast(): JSX.Element {
  const shown = toast.use();
  useEffect(() => {
    if (!shown || shown.warnings?.length) return;
    const timer = setTimeout(() => toast.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <p class="toast">
          <span>{[shown.text, ...(shown.warnings ?? [])].join(" ")}</span>
          <button type="button" aria-label="Dismiss" onClick={() => toast.set(null)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
