import { type Activity, DAY_MS } from "@blocker/schema";
import type { JSX } from "preact";
import { figure } from "../parts/figure.ts";
import { Section } from "../parts/section.tsx";

const STEP = 10;
const BAR = 7;
const HEIGHT = 72;
/** So that one blocker shows beside a day of a thousand. */
const LEAST_BAR = 2;

/** Opened above the line and resolved below it, on one scale. */
export function ActivityChart({ activity: { from, opened, resolved } }: { activity: Activity }): JSX.Element {
  const [up, down] = [Math.max(1, ...opened), Math.max(1, ...resolved)];
  const heightOf = (count: number): number => count && Math.max(LEAST_BAR, (count * HEIGHT) / (up + down));
  const axis = heightOf(up) + 1;
  const dayOf = (index: number): string =>
    new Date(Date.parse(from) + index * DAY_MS).toLocaleDateString("en", {
      month: "short",
      day: "numeric",
      timeZone: "UTC",
    });
  const width = opened.length * STEP;
  return (
    <Section title="Opened and resolved" aside={<span class="small muted">Up to the last scan</span>}>
      <figure class="box chart">
        <figcaption class="small muted">
          <span class="dot urgent">
            <b>{figure(sum(opened))}</b> opened
          </span>
          <span class="dot good">
            <b>{figure(sum(resolved))}</b> resolved
          </span>
          <span>{opened.length} days</span>
        </figcaption>
        <svg viewBox={`0 0 ${width} ${HEIGHT + 4}`} role="img" aria-label="Blockers opened and resolved on each day">
          <line x2={width} y1={axis} y2={axis} />
          {opened.map((count, day) => (
            <g key={day} transform={`translate(${day * STEP + (STEP - BAR) / 2})`}>
              <title>{`${dayOf(day)}: ${count} opened, ${resolved[day]} resolved`}</title>
              <rect class="day" width={BAR} height="100%" />
              <rect class="opened" rx={1.5} width={BAR} y={axis - 1 - heightOf(count)} height={heightOf(count)} />
              <rect class="resolved" rx={1.5} width={BAR} y={axis + 1} height={heightOf(resolved[day] ?? 0)} />
            </g>
          ))}
        </svg>
        <p class="span small muted">
          <span>{dayOf(0)}</span>
          <span>{dayOf(opened.length - 1)}</span>
        </p>
      </figure>
    </Section>
  );
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
