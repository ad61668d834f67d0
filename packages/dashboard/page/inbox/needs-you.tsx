import type { Status, StatusBlocker } from "@blocker/render";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { AnswerBox } from "../act/answer-box.tsx";
import { drafts, setDraft } from "../act/drafts.ts";
import { useKeptFocus } from "../act/keep-focus.ts";
import { IS_LIVE } from "../data/api.ts";
import { Title } from "../parts/blocker-link.tsx";
import { AnswerCommand } from "../parts/command.tsx";
import { Brief, Recommended } from "../parts/facts.tsx";
import { Labels } from "../parts/labels.tsx";
import { EarlierFix } from "../parts/likeness.tsx";
import { More, RestIn, Section } from "../parts/section.tsx";

const FIRST = 10;

export function NeedsYou({ status }: { status: Status }): JSX.Element | null {
  const { needs_you: list, recurrences } = status;
  const [isWhole, setWhole] = useState(false);
  const cards = useRef<HTMLUListElement>(null);
  useKeptFocus(cards);
  const ranked = isWhole ? list.items : list.items.slice(0, FIRST);
  const shown = useWithDrafted(ranked);
  if (shown.length === 0) return null;
  const rest = IS_LIVE ? "The next come up as you answer, and search finds any." : <RestIn command="blocker inbox" />;
  return (
    <Section title="Needs you" count={list.total}>
      <ul ref={cards}>
        {shown.map((blocker) => (
          <Card
            key={blocker.path}
            blocker={blocker}
            fix={recurrences.items.find((pair) => pair.blocker.id === blocker.id)?.fix}
            hasLeft={!list.items.some(({ path }) => path === blocker.path)}
          />
        ))}
      </ul>
      <More list={list} shown={ranked.length} rest={rest} onMore={() => setWhole(true)} />
    </Section>
  );
}

/** A card that is being written in keeps its place, even when an update takes it off the list. */
function useWithDrafted(ranked: StatusBlocker[]): StatusBlocker[] {
  const last = useRef(ranked);
  const drafted = drafts.use();
  const shown = [...ranked];
  last.current.forEach((blocker, place) => {
    if (drafted.has(blocker.id) && !ranked.some(({ path }) => path === blocker.path)) shown.splice(place, 0, blocker);
  });
  last.current = shown;
  return shown;
}

function Card({
  blocker,
  fix,
  hasLeft,
}: {
  blocker: StatusBlocker;
  fix?: string | null;
  hasLeft: boolean;
}): JSX.Element {
  return (
    <li class="box card">
      <Labels blocker={blocker} />
      <Title blocker={blocker} />
      <Brief blocker={blocker} />
      <EarlierFix text={fix ?? null} />
      {hasLeft && (
        <p class="notice">
          <span>This left the list while you were writing. Open it to see why.</span>
          <button type="button" class="link" onClick={() => setDraft(blocker.id, "")}>
            Discard my draft
          </button>
        </p>
      )}
      {IS_LIVE ? (
        <AnswerBox blocker={blocker} />
      ) : (
        <>
          <Recommended text={blocker.recommended_choice} />
          <AnswerCommand handle={blocker.handle} />
        </>
      )}
    </li>
  );
}
