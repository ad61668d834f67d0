import { PARTIAL_TOTALS } from "@blocker/render";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DASHBOARD_DATA_FILE } from "../src/data.ts";
import { Board } from "./board.tsx";
import { Command } from "./command.tsx";
import { type Feed, useFeed } from "./feed.ts";
import { NO_FILTER } from "./filter.ts";
import { FilterBox } from "./filter-box.tsx";
import { Ago, Now } from "./time.tsx";

export function App(): JSX.Element {
  const { status, fault, now } = useFeed();
  const [filter, setFilter] = useState(NO_FILTER);
  const waiting = status?.needs_you.total;
  useEffect(() => {
    document.title = waiting ? `(${waiting}) Blocker` : "Blocker";
  }, [waiting]);

  return (
    <Now.Provider value={now}>
      <header class="bar">
        <span class="brand">Blocker</span>
        {status?.last_scanned_at && (
          <span class="scanned">
            Scanned <Ago time={status.last_scanned_at} />
          </span>
        )}
        <FilterBox filter={filter} onChange={setFilter} />
      </header>
      <main>
        {fault && <Fault fault={fault} hasOlderData={status !== null} />}
        {status?.partial && <p class="notice">{PARTIAL_TOTALS}</p>}
        {status && <Board status={status} filter={filter} onFilter={setFilter} />}
      </main>
    </Now.Provider>
  );
}

function Fault({ fault, hasOlderData }: { fault: Feed["fault"]; hasOlderData: boolean }): JSX.Element {
  return (
    <p class="notice" role="alert">
      {fault === "unreadable"
        ? `Could not read ${DASHBOARD_DATA_FILE}, which belongs beside this page. `
        : "The data is from another version of Blocker. Delete this page. "}
      {hasOlderData && "What you see may be out of date. "}
      To write it again, run <Command text="blocker scan" />
    </p>
  );
}
