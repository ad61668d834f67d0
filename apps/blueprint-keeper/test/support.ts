import { readFileSync } from "node:fs";
import { type Tree, World, writeTree } from "@blocker/testing";

export const STATUS = ".dev/ai/status/blueprint-status.md";
export const CASCADE = ".dev/ai/status/cascade-instructions.md";
export const INDEX = ".dev/ai/workorders/INDEX.yaml";

export const BLUEPRINT: Tree = {
  "VISION.md":
    "# Shop\n\nThe frontend is built with React.\n\n## Goals\n\n1. A simple REST API\n2. API reliability\n\n## Non-Goals\n\n- Blockchain\n",
  "blueprint/architecture.md":
    "## Stack\n\n- Node.js and Express\n\n## ADR-001: REST for simplicity\n\nStatus: Accepted\n",
  "blueprint/constraints.md": "- HC-001: All endpoints are authenticated\n- SC-002: Prefer a single API paradigm\n",
  "blueprint/changelog.md": "## ENTRY-004: Reworded the goals\n\nDate: 2026-12-01\nType: correction\nSeverity: patch\n",
};

export function index(...orders: [id: string, title: string, status?: string][]): Tree {
  return {
    [INDEX]: orders
      .map(([id, title, status = "ready"]) => `- { id: ${id}, title: ${title}, status: ${status} }\n`)
      .join(""),
  };
}

/** A user who works in the project `shop`. */
export class Shop extends World {
  constructor(tree: Tree = BLUEPRINT) {
    super();
    this.options.cwd = this.folder("shop");
    // No real agent is within reach.
    this.options.env = { PATH: this.folder("bin") };
    this.at("2027-01-05T09:00:00Z").write(tree);
  }

  write(tree: Tree): this {
    writeTree(this.path("shop"), tree);
    return this;
  }

  read(file: string): string {
    return readFileSync(this.path("shop", file), "utf8");
  }

  keeper(...args: string[]) {
    return this.json("blueprint", ...args);
  }

  async inbox(): Promise<{ id: string; title: string }[]> {
    return (await this.json("inbox")).needs_you;
  }
}
