import type { JSX } from "preact";
import { blockerPath } from "../data/api.ts";
import { useQuery } from "../data/query.ts";
import type { Similar } from "../data/replies.ts";
import { Title } from "../parts/blocker-link.tsx";
import { Failure } from "../parts/failure.tsx";
import { EarlierFix, Likeness } from "../parts/likeness.tsx";
import { Section } from "../parts/section.tsx";

/** The best three are always sent, and in a small catalog they may share little but a project. */
const LEAST_CONFIDENCE = 0.3;

export function SimilarBlockers({ id }: { id: string }): JSX.Element {
  // Once, because it compares with every blocker.
  const { reply, error } = useQuery<{ matches: Similar[] }>(`${blockerPath(id)}/similar`, { once: true });
  const matches = reply?.matches.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE) ?? [];
  if (matches.length === 0) return <Failure error={error} />;
  return (
    <Section title="Most alike">
      <ul class="box rows">
        {matches.map((match) => (
          <li key={match.id}>
            <Likeness project={match.project} confidence={match.confidence} />
            <Title blocker={match} />
            <EarlierFix text={match.resolution} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
