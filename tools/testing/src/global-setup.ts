import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    /** The folder that holds each test's own. */
    scratch: string;
  }
}

/** A test removes its own folders, but a catalog that it left open makes one again when it saves its cache. */
export default function makeScratch(project: TestProject): () => void {
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "blocker-test-")));
  // Under root, the tests of permissions run a command as another user.
  chmodSync(scratch, 0o711);
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
