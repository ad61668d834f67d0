import { join } from "node:path";

export const INDEX_FILE = "INDEX.md";
export const LOCK_FILE = ".lock";
export const PASSING_LOCK_FILE = ".blocker.lock";
export const HISTORY_FILE = ".cataloger-history";

/** Where things lie in a home folder. */
export interface HomePaths {
  home: string;
  registry: string;
  /** The folder of the status files and the dashboard. */
  supervisor: string;
  status: string;
  statusJson: string;
  dashboard: string;
  memory: string;
  dependencyMap: string;
  decisionMemory: string;
  journal: string;
  /** The folder for blocker files that a restored one took the place of. */
  replaced: string;
  /** What models found in notes. It cannot be made again for free, so it is no part of the cache. */
  modelFinds: string;
  agentWaits: string;
  setupReceipts: string;
  /** The folder of the patrol's records. */
  patrol: string;
  stallFindings: string;
  stallGuide: string;
  /** The folder of the notice channel and its records. */
  notices: string;
  noticeSettings: string;
  noticeFailure: string;
  masterIndex: string;
  reports: string;
  lastScan: string;
  scanLock: string;
  writeLock: string;
  cache: string;
  serverTokens: string;
}

export function blockersFolder(root: string): string {
  return join(root, ".dev", "ai", "blockers");
}

/** The root that one of our folders lies under. */
export function rootOf(folder: string): string {
  return join(folder, "..", "..", "..");
}

export function unblocksFolder(root: string): string {
  return join(root, ".dev", "ai", "unblocks");
}

/** Where the blueprint keeper and its neighbours write. */
export function statusFolder(root: string): string {
  return join(root, ".dev", "ai", "status");
}

export function homePaths(home: string): HomePaths {
  const supervisor = join(home, "agents", "blocker-engineer");
  const memory = join(supervisor, "memory");
  const patrol = join(home, "agents", "stall-patrol");
  const notices = join(home, "agents", "notices");
  const shared = blockersFolder(home);
  return {
    home,
    registry: join(supervisor, "projects.yaml"),
    supervisor,
    status: join(supervisor, "SUPERVISOR-STATUS.md"),
    statusJson: join(supervisor, "SUPERVISOR-STATUS.json"),
    dashboard: join(supervisor, "SUPERVISOR-DASHBOARD.html"),
    memory,
    dependencyMap: join(memory, "project-dependency-map.md"),
    decisionMemory: join(memory, "portfolio-decision-memory.md"),
    journal: join(shared, ".journal.jsonl"),
    replaced: join(shared, ".replaced"),
    modelFinds: join(shared, ".model-finds.json"),
    agentWaits: join(shared, ".agent-waits"),
    setupReceipts: join(shared, ".setup"),
    patrol,
    stallFindings: join(patrol, "findings.json"),
    stallGuide: join(patrol, "STALL-GUIDE.md"),
    notices,
    noticeSettings: join(notices, "settings.yaml"),
    noticeFailure: join(notices, "failure.json"),
    masterIndex: join(shared, "MASTER-INDEX.md"),
    reports: join(home, ".dev", "ai", "reports"),
    lastScan: join(shared, ".last-scan.json"),
    scanLock: join(shared, ".cataloger.lock"),
    writeLock: join(shared, ".home.lock"),
    cache: join(shared, ".cache"),
    serverTokens: join(shared, ".server", "tokens.json"),
  };
}
