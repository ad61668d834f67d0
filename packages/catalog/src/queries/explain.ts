import { needsPerson } from "@blocker/claims";
import type { HintOutcome } from "@blocker/linker";
import { Comparison, type Flag, type PairScore, readTunables, scorePair, type Tunables } from "@blocker/recurrence";
import { isOpen, type RankedBlocker } from "@blocker/schema";
import type { Context } from "../context.ts";
import { linkSome } from "../link-some.ts";
import { findBlocker } from "../lookup.ts";
import { profilesOf } from "../profiles.ts";
import { readAliases } from "../relate.ts";
import { readView } from "../view.ts";
import { type Mention, neighboursOf } from "./show.ts";
import { describeMatches, type Similar } from "./similar.ts";

export interface Explanation {
  blocker: RankedBlocker;
  /** Its place among the open blockers, and the one just ahead of it. Null when it is not open. */
  rank: { position: number; of: number; after: RankedBlocker | null } | null;
  wants_person: boolean;
  upstream: Mention[];
  downstream: Mention[];
  hints: HintOutcome[];
  recurrence: {
    /** What the detector says now, which the next scan will write. */
    flag: Flag | null;
    tunables: Tunables;
    matches: (Similar & Pick<PairScore, "raw" | "signals">)[];
  };
}

/** Why a blocker has its rank, its links and its recurrence flag. */
export async function explain(context: Context, id: string): Promise<Explanation> {
  const view = await readView(context);
  const stored = findBlocker(view.snapshot, id, "part");
  const blocker = view.detail(stored);
  const profiles = profilesOf(context.store, view);
  const comparison = new Comparison(blocker, profiles);

  const open = view.ranked(view.blockers.filter(({ status }) => isOpen(status)));
  const index = open.indexOf(stored);
  const ahead = open[index - 1];
  const { tunables } = readTunables(context.env);
  const { upstream, downstream } = neighboursOf(view, blocker);
  const matches = describeMatches(view, comparison.nearest()).map((match) => {
    const { raw, signals } = scorePair(blocker, view.graph.get(match.id)?.peek() ?? blocker);
    return { ...match, raw, signals };
  });
  return {
    blocker,
    rank: index < 0 ? null : { position: index + 1, of: open.length, after: ahead ? view.detail(ahead) : null },
    wants_person: needsPerson(blocker),
    upstream,
    downstream,
    hints: linkSome([blocker], profiles, readAliases(context.store.paths).aliases).hints,
    recurrence: {
      flag: comparison.flag(blocker, { now: view.now, tunables }),
      tunables,
      matches,
    },
  };
}
