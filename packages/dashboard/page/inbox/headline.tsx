import type { Status } from "@blocker/render";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { ActionButton } from "../act/action-button.tsx";
import { IS_LIVE } from "../data/api.ts";
import { FeedContext } from "../data/feed.ts";
import { doubtsOf } from "../doubts.ts";
import { NeedsServer } from "../parts/failure.tsx";
import { counted, figure } from "../parts/figure.ts";
import { Jump } from "../parts/section.tsx";
import { Ago } from "../parts/time.tsx";
import { problemsIn } from "./problems.tsx";

export function Headline({ status }: { status: Status }): JSX.Element {
  const isSure = doubtsOf(useContext(FeedContext)).length === 0;
  const stalls = status.patrol?.stalls.total ?? 0;
  const problems = problemsIn(status).total;
  const tallies = [
    ["Stalls", stalls, counted(stalls, "stall")],
    ["Problems", problems, counted(problems, "problem")],
    ["Agents can take", status.agents_can_take.total, `${figure(status.agents_can_take.total)} for agents to take`],
    ["Held by agents", status.held.total, `${figure(status.held.total)} held`],
  ] as const;
  return (
    <div class="headline">
      <div>
        <h1>{verdictOf(status.needs_you.total, stalls, isSure && problems === 0)}</h1>
        <p class="tallies">
          <span>
            {figure(status.open)} open in {counted(status.projects.total, "project")}
          </span>
          {tallies.map(
            ([section, count, text]) =>
              count > 0 && (
                <Jump key={section} to={section}>
                  {text}
                </Jump>
              ),
          )}
        </p>
      </div>
      <div class="scan small">
        {status.last_scanned_at && (
          <span>
            Scanned <Ago time={status.last_scanned_at} />
            {!IS_LIVE && "."}
          </span>
        )}
        {IS_LIVE ? (
          <ActionButton label="Scan now" path="scan" done="Scanned." />
        ) : (
          <span>
            <NeedsServer to="answer here" />
          </span>
        )}
      </div>
    </div>
  );
}

function verdictOf(waiting: number, stalls: number, isSure: boolean): string {
  if (waiting > 0) return `${counted(waiting, "blocker")} ${waiting === 1 ? "needs" : "need"} you`;
  if (stalls > 0) return "No blocker needs you, but work has stalled";
  return isSure ? "Nothing needs you" : "Something may need you";
}
