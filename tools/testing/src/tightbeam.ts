import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";

export type Build = "main" | "0.1.8" | "0.1.7";
export type Row = Record<string, string | number | null>;

const SHAPES: Record<Build, string> = {
  main: "coordination-fabric-v1-phase1-v3",
  "0.1.8": "operator-decision-requests-v1",
  "0.1.7": "model-identity-v1",
};

/** Each table's columns, its primary key first. A `#` marks an integer. */
const TABLES: Record<string, string> = {
  schema_stamp: "shape",
  assignments:
    "id subject holderKey holderRole #holderFallback openedByUser openedBySession #openedAt workItemId reviewsAssignmentId state outcome #closedAt closingAttestId",
  work_items: "id title ownerUserId #isBug #createdAt state failReason routingWakeId slateWakeId",
  sessions:
    "sessionKey displayName handle kind archetype ownerUserId spawnedBy harness provider model host state cliToken #createdAt #updatedAt",
  roles: "name boundSessionKey ownerUserId",
  turns:
    "#seq sessionKey wakeId origin prompt assignmentId jobRef status error roleRef #roleFallback harness model requestRef #createdAt #startedAt #endedAt",
  wakes:
    "wakeId sessionKey targetRole origin creatorSessionKey prompt assignmentId work_item_id consumer state #dueAt #createdAt #firedAt #canceledAt conditionKind conditionScope firedBy",
  wake_cancellations:
    "wakeId #canceledAt outcomeKind replacementWakeId #actionNeeded primaryWorkKind primaryWorkId reasonKind",
  attests: "id assignmentId kind note bySession byUser #ts verdictKind commitRefs",
  artifacts: "artifactId workItemId createdBySession kind title originPath contentSha256 state #createdAt #updatedAt",
  condition_facts: "#id #ts kind scope origin",
  supervision_entitlements: "assignmentId #generation state #dueAt #terminusAt #supervisionIntervalMs cause",
  assignment_prods:
    "assignmentId #attemptCount #prodCount #deniedStreak #attestCount #lastProdAt #stalledAt #strandedAt",
  supervision_liveness_sidecar: "wakeId assignmentId wakeKind controllerState #chargedGeneration transferEvidenceId",
  decision_requests:
    "id kind raiserSessionKey ownerUserId assignmentId expecterSessionKey expecterUserId question #raisedAt #deadlineAt parkWakeId status",
  events: "#id #ts kind verb origin principal sessionKey payload",
  boot_epochs: "#epoch #bootedAt #cleanShutdownAt",
};

const DIFFERENCES: Record<Build, Record<string, string>> = {
  main: { wakes: `${TABLES.wakes} class #digest` },
  "0.1.8": { harness_health_incidents: "id harness host failureClass state #openedAt #resolvedAt" },
  "0.1.7": {},
};

const USUAL: Record<string, Row> = {
  assignments: { subject: "Build it", state: "open", holderFallback: 0 },
  work_items: { title: "A feature", state: "open", ownerUserId: "ada" },
  sessions: {
    ownerUserId: "ada",
    harness: "claude",
    provider: "anthropic",
    host: "studio",
    state: "active",
    cliToken: "never-read-this",
  },
  turns: { status: "delivered" },
  wakes: { origin: "agent:lead", consumer: "prompt", state: "pending", prompt: "Go on" },
  attests: { kind: "progress" },
  supervision_entitlements: { state: "armed" },
  decision_requests: { status: "open", ownerUserId: "ada", question: "Which one?" },
};

/** A database with the columns that Tightbeam documents, in WAL mode as its gateway keeps it. */
export class TightbeamDatabase {
  readonly path: string;
  readonly database: DatabaseSyncInstance;

  constructor(path: string, build: Build = "main") {
    this.path = path;
    this.database = new DatabaseSync(path);
    this.database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
    for (const [table, names] of Object.entries({ ...TABLES, ...DIFFERENCES[build] })) {
      const [key, ...rest] = names
        .split(" ")
        .map((name) => (name.startsWith("#") ? `${name.slice(1)} INTEGER` : `${name} TEXT`));
      this.database.exec(`CREATE TABLE ${table} (${[`${key} PRIMARY KEY`, ...rest].join(", ")})`);
    }
    this.add("schema_stamp", { shape: SHAPES[build] });
  }

  /** Columns that are left out get their usual value, or null. */
  add(table: string, given: Row): void {
    const row = { ...USUAL[table], ...given };
    const names = Object.keys(row);
    this.database
      .prepare(`INSERT OR REPLACE INTO ${table} (${names.join()}) VALUES (${names.map(() => "?").join()})`)
      .run(...Object.values(row));
  }
}
