import { askOf } from "@blocker/render";
import { isHeld, isOpen, type RankedBlocker, shellWord } from "@blocker/schema";
import type { JSX } from "preact";
import { ActionButton } from "../act/action-button.tsx";
import { AnswerBox } from "../act/answer-box.tsx";
import { blockerPath } from "../data/api.ts";
import { useQuery } from "../data/query.ts";
import type { Shown } from "../data/replies.ts";
import { Command } from "../parts/command.tsx";
import { Ask } from "../parts/facts.tsx";
import { Failure } from "../parts/failure.tsx";
import { Labels } from "../parts/labels.tsx";
import { hrefOf } from "../route.ts";
import { History } from "./history.tsx";
import { Particulars } from "./particulars.tsx";
import { SimilarBlockers } from "./similar.tsx";

/** All that the server knows of one blocker. */
export function Whole({ id }: { id: string }): JSX.Element {
  const { reply, error } = useQuery<Shown>(blockerPath(id));
  if (!reply) return error ? <Failure error={error} /> : <p class="muted">Loading…</p>;
  const { blocker } = reply;
  const ask = askOf(blocker);
  return (
    <>
      <Labels blocker={blocker} />
      <h2>{blocker.title}</h2>
      <Failure error={error} />
      <Ask ask={ask} title={blocker.title} />
      <Particulars shown={reply} ask={ask} />
      {isOpen(blocker.status) && <AnswerBox blocker={blocker} />}
      <History blocker={blocker} log={reply.log} />
      <SimilarBlockers id={blocker.id} />
      <div class="buttons tools">
        <Moves blocker={blocker} />
        {isOpen(blocker.status) && blocker.leverage + blocker.waiting_on.length > 0 && (
          <a class="button" href={hrefOf({ view: "graph", around: blocker.id })}>
            Show in the graph
          </a>
        )}
        <Command text={`blocker show ${shellWord(blocker.handle)}`} />
      </div>
    </>
  );
}

function Moves({ blocker: { id, status, title } }: { blocker: RankedBlocker }): JSX.Element {
  const button = (label: string, move: string, done: string, body?: object): JSX.Element => (
    <ActionButton
      key={move}
      label={label}
      path={`${blockerPath(id)}/${move}`}
      body={body}
      done={`${done} “${title}”.`}
    />
  );
  if (isHeld(status)) return button("End the claim", "release", "Released", { force: true });
  return (
    <>
      {status !== "idle" && button("Reopen", "reopen", "Reopened")}
      {isOpen(status) && button("Not a blocker", "dismiss", "Dismissed")}
    </>
  );
}
