import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ApiError, blockerPath, post } from "../data/api.ts";
import type { Changed } from "../data/replies.ts";
import { focusNeighbour } from "../keys.tsx";
import { Recommended } from "../parts/facts.tsx";
import { Failure } from "../parts/failure.tsx";
import { counted } from "../parts/figure.ts";
import { useAction } from "./action.ts";
import { drafts, setDraft } from "./drafts.ts";
import { toast } from "./toast.tsx";

const VERDICTS = {
  accept: { label: "Answer", done: "Answered", means: "Resolve it, and tell the waiting agent" },
  decline: { label: "Decline", done: "Declined", means: "Close it, and tell the waiting agent no" },
  return: { label: "Give back", done: "Gave back", means: "Leave it open, for the agents to handle" },
};
type Verdict = keyof typeof VERDICTS;

const EMPTY = new ApiError({ code: "usage", message: "Write a few words first.", hint: "The agent acts on them." });

interface Props {
  blocker: { id: string; title: string; recommended_choice: string | null };
}

export function AnswerBox({ blocker: { id, title, recommended_choice } }: Props): JSX.Element {
  const text = drafts.use().get(id) ?? "";
  const [remember, setRemember] = useState(false);
  const action = useAction();
  const box = useRef<HTMLTextAreaElement>(null);
  const lastVerdict = useRef<Verdict>("accept");

  function send(verdict: Verdict, force = false): Promise<void> {
    lastVerdict.current = verdict;
    return action.run(async () => {
      box.current?.focus();
      if (!text.trim()) throw EMPTY;
      const body = { text, decline: verdict === "decline", return: verdict === "return", remember, force };
      const { freed, warnings } = await post<Changed>(`${blockerPath(id)}/answer`, body);
      focusNeighbour(box.current?.closest(".card"));
      setDraft(id, "");
      const frees = freed.length > 0 ? ` That frees ${counted(freed.length, "blocker")}.` : "";
      toast.set({ text: `${VERDICTS[verdict].done} “${title}”.${frees}`, warnings });
    });
  }

  function write(words: string): void {
    setDraft(id, words);
    action.forgetError();
    box.current?.focus();
  }

  return (
    <>
      <Recommended text={recommended_choice}>
        <button type="button" class="link" onClick={() => write(`${text} ${recommended_choice}`.trim())}>
          Use this
        </button>
      </Recommended>
      <div class={text ? "answer written" : "answer"} aria-busy={action.isBusy}>
        <textarea
          ref={box}
          rows={1}
          aria-label={`Your answer to ${title}`}
          aria-invalid={action.error !== null}
          placeholder="Your answer"
          value={text}
          readOnly={action.isBusy}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && send("accept")}
        />
        <Failure error={action.error}>
          {action.error?.code === "token_required" && (
            <button type="button" class="link" onClick={() => send(lastVerdict.current, true)}>
              End that claim and send
            </button>
          )}
        </Failure>
        <div class="buttons">
          {Object.entries(VERDICTS).map(([verdict, { label, means }]) => (
            <button
              key={verdict}
              type="button"
              class={`button ${verdict}`}
              title={means}
              onClick={() => send(verdict as Verdict)}
            >
              {label}
            </button>
          ))}
          <label title="Add it to the decisions that agents read in every project">
            <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} /> Remember
          </label>
        </div>
      </div>
    </>
  );
}
