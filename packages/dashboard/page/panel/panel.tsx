import type { Status } from "@blocker/render";
import { oneLine, shellWord } from "@blocker/schema";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toast } from "../act/toast.tsx";
import { IS_LIVE } from "../data/api.ts";
import { listedIn } from "../data/listed.ts";
import { Command } from "../parts/command.tsx";
import { Brief, Fact, Recommended } from "../parts/facts.tsx";
import { NeedsServer } from "../parts/failure.tsx";
import { Labels } from "../parts/labels.tsx";
import { amend } from "../route.ts";
import { Whole } from "./whole.tsx";

/** One blocker, over the current view. The browser keeps the focus inside, and returns it on closing. */
export function Panel({ id, status }: { id: string; status: Status }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const closer = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => closer.current?.focus(), [id]);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-label="Blocker"
      onClose={() => amend({ blocker: undefined })}
      onMouseDown={({ target }) => target === dialog.current && close()}
    >
      <article>
        <button ref={closer} type="button" class="button close" onClick={close}>
          Close
        </button>
        {IS_LIVE ? <Whole key={id} id={id} /> : <FromDisk id={id} status={status} />}
      </article>
      <Toast />
    </dialog>
  );
}

function FromDisk({ id, status }: { id: string; status: Status }): JSX.Element {
  const blocker = listedIn(status).find((listed) => listed.id === id);
  return (
    <>
      {blocker ? (
        <>
          <Labels blocker={blocker} />
          <h2>{blocker.title}</h2>
          <Brief blocker={blocker} />
          <dl class="facts">
            <Fact label="Found in">{blocker.source && <span class="path">{blocker.source}</span>}</Fact>
          </dl>
          <Recommended text={blocker.recommended_choice} />
        </>
      ) : (
        <h2>This page holds no more of that blocker</h2>
      )}
      <Command text={blocker?.command ?? `blocker show ${shellWord(oneLine(id))}`} />
      <p class="small muted after">
        <NeedsServer to="see its history and answer here" />
      </p>
    </>
  );
}
