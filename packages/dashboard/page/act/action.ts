import { useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../data/api.ts";
import { noteChange } from "../data/from-server.ts";

export interface Action {
  isBusy: boolean;
  error: ApiError | null;
  /** Does nothing while an earlier run is under way, so a double click sends once. */
  run(work: () => Promise<void>): Promise<void>;
  forgetError(): void;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<Pick<Action, "isBusy" | "error">>({ isBusy: false, error: null });
  async function run(work: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ isBusy: true, error: null });
    const error = await work().then(() => null, asApiError);
    running.current = false;
    setState({ isBusy: false, error });
    noteChange();
  }
  return { ...state, run, forgetError: () => setState((last) => (last.error ? { ...last, error: null } : last)) };
}
