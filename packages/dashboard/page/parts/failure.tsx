import type { ComponentChildren, JSX } from "preact";
import type { ApiError } from "../data/api.ts";

interface Props {
  error: ApiError | null;
  /** Takes the place of the hint, which is written for the terminal. */
  children?: ComponentChildren;
}

export function Failure({ error, children }: Props): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="failure" role="alert">
      <b>{error.message}</b> {children || error.hint}
    </p>
  );
}

/** What the page cannot do from disk. */
export function NeedsServer({ to }: { to: string }): JSX.Element {
  return (
    <>
      To {to}, run <code>blocker serve</code>.
    </>
  );
}
