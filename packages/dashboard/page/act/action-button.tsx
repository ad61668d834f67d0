import type { JSX } from "preact";
import { post } from "../data/api.ts";
import { Failure } from "../parts/failure.tsx";
import { useAction } from "./action.ts";
import { toast } from "./toast.tsx";

interface Props {
  label: string;
  path: string;
  body?: object;
  /** What to say once it is done. */
  done: string;
}

export function ActionButton({ label, path, body, done }: Props): JSX.Element {
  const { isBusy, error, run } = useAction();
  async function send(): Promise<void> {
    const { warnings } = await post<{ warnings?: string[] }>(path, body);
    toast.set({ text: done, warnings });
  }
  return (
    <>
      <button type="button" class="button" aria-busy={isBusy} onClick={() => run(send)}>
        {label}
      </button>
      <Failure error={error} />
    </>
  );
}
