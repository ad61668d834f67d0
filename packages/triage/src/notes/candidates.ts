import { NOT_A_NOTE, STATUS_FILE } from "./vocabulary/sections.ts";

const BLOCKER_FILE =
  /(?:^|[/._ -])(?:blockers?|blocked|impediments|blocages|bloqueos|bloqueios|блокеры|阻塞)(?:[._ -](?:log|list|items|tasks|register|tracker|\d[\d-]{0,12}))?\.\w+$/;
const NUMBERED_FILE = /(?:^|\/)blockers\/b(?:l|lk|lock|locker)?[_-]?\d[^/]*$/;
/** A stem of every word with which a note can name blockers or mark work as blocked. */
const STEM =
  /block(?:er|ed|ing (?:iss|item|prob|quest|dec|dep|bug)|iert|aden)|(?:[s#] |[(*]|are |still |ly |[^ -~] )blocking|what blocks|what(?:['’]s| is) stopping|roadblock|imp[eé]d(?:iment|ed)|hold-?ups|held up by|(?:show|ship)[ -]?stopper|stuck|waiting|needs? (?:a |the )?(?:human|owner|client|you)|(?:human|owner|user) (?:action|input)|\[!\]|⛔|bloca|blocc|bloqu|blok|engeller|kendala|hambatan|العوائق|العقبات|блок|阻|卡点|ブロッ|블로커|차단|막힌/i;

/** A cheap test of a note's path and text. When it fails, `readNote` would find no open blocker. */
export function mayHoldBlockers(file: string, text: string): boolean {
  return isNote(file) && (isBlockerFile(file) || STEM.test(text));
}

export function isNote(file: string): boolean {
  return !NOT_A_NOTE.test(file.toLowerCase());
}

/** `BLOCKERS.md` and its kin, in which every entry is a blocker. */
export function isBlockerFile(file: string): boolean {
  const path = file.toLowerCase();
  return (
    (BLOCKER_FILE.test(path) || NUMBERED_FILE.test(path)) && !/(?:ad|popup|content|use)[_ -]blockers?\./.test(path)
  );
}

/** Whether a note says how the work stands. In any other, "Blocked" and "Waiting" may be about the product. */
export function tellsOfWork(file: string): boolean {
  return isBlockerFile(file) || STATUS_FILE.test(file.toLowerCase());
}
