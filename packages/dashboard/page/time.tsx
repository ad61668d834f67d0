import { DAY_MS, HOUR_MS, plural } from "@blocker/schema";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

const UNITS = [
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", 60_000],
] as const;

export const Now = createContext(0);

export function Ago({ time }: { time: string }): JSX.Element {
  const elapsed = useContext(Now) - Date.parse(time);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return (
    <time dateTime={time} title={time}>
      {unit ? `${plural(Math.floor(elapsed / unit[1]), unit[0])} ago` : "just now"}
    </time>
  );
}
