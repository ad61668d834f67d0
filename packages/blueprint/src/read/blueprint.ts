import { BlockerError, groupBy, problemAt } from "@blocker/schema";
import type { Blueprint, Documents, Statement, StatementKind } from "../types.ts";
import { changesIn } from "./changelog.ts";
import { treeOf } from "./parts.ts";
import { idKey } from "./sections.ts";
import { statementsIn } from "./statements.ts";

const NAMES: Record<StatementKind, string> = {
  goal: "Goal",
  "non-goal": "Non-goal",
  principle: "Principle",
  hard: "Hard constraint",
  soft: "Soft constraint",
  gate: "Quality gate",
  adr: "Decision",
  stack: "Stack",
  passage: "Passage",
  change: "Change",
};
const SUPERSEDES = /\b(?:super[sc]edes|replaces):? ((?:(?:, | and )?ADR[-_ ]?\d{1,5}){1,20})/gi;
const MAX_STATEMENTS = 5000;

/**
 * Reads the four documents. A corrupt changelog is named in `changelogFault`, and hides nothing else.
 *
 * @example parseBlueprint(documents).statements[0] // { kind: "goal", id: "Goal 1", file: "VISION.md", line: 5, ... }
 */
export function parseBlueprint({ vision, architecture, constraints, changelog }: Documents): Blueprint {
  const visionTree = treeOf(vision.text);
  const written = [
    ...statementsIn(visionTree, vision.file, "passage"),
    ...statementsIn(treeOf(architecture.text), architecture.file, "passage"),
    ...statementsIn(treeOf(constraints.text), constraints.file, "hard"),
  ];
  if (written.length > MAX_STATEMENTS) {
    throw new BlockerError(
      "limit_exceeded",
      `The blueprint has more than ${MAX_STATEMENTS} items.`,
      "Move what does not bind work to other files.",
    );
  }
  const read = { title: visionTree.text, statements: withSupersessions(numbered(written)) };
  try {
    return { ...read, changes: changesIn(changelog), changelogFault: null };
  } catch (error) {
    if (!(error instanceof BlockerError)) throw error;
    return { ...read, changes: [], changelogFault: problemAt(changelog.file, error).message };
  }
}

function numbered(statements: Statement[]): Statement[] {
  const counts = new Map<StatementKind, number>();
  return statements.map((statement) => {
    const { kind, id, file, line } = statement;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const madeUp = kind === "passage" ? `${file}:${line}` : `${NAMES[kind]} ${counts.get(kind)}`;
    return { ...statement, id: id || madeUp };
  });
}

/** A decision may be retired by its successor alone, or only in an index table above it. */
function withSupersessions(statements: Statement[]): Statement[] {
  const replaced = new Set(
    statements
      .filter(({ status }) => status === "accepted" || status === "superseded")
      .flatMap(({ title, details }) => [...[title, ...details].join("\n").matchAll(SUPERSEDES)])
      .flatMap(([, ids = ""]) => ids.split(/, | and /).map(idKey)),
  );
  const mentions = groupBy(statements, ({ id }) => idKey(id));
  return statements.map((statement) => {
    const key = idKey(statement.id);
    const stated = mentions.get(key)?.find(({ status }) => status !== "accepted")?.status;
    return { ...statement, status: replaced.has(key) ? "superseded" : (stated ?? "accepted") };
  });
}
