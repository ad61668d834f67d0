import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { install, tarballOf } from "./install.ts";
import { binIn, run } from "./run.ts";
import { PUBLISHED, REPOSITORY } from "./workspace.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The folder of the tarballs. */
    packed: string;
    /** A project that has installed them all. */
    installed: string;
  }
}

export default async function packAndInstall(project: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "blocker-release-")));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  try {
    const packed = join(scratch, "packed");
    const filters = PUBLISHED.map(({ name }) => `--filter=${name}`);
    await run([binIn(REPOSITORY, "pnpm"), ...filters, "pack", "--pack-destination", packed], REPOSITORY);
    const tarballs = PUBLISHED.map((manifest) => tarballOf(packed, manifest));
    project.provide("packed", packed);
    project.provide("installed", await install(join(scratch, "installed"), tarballs));
    return remove;
  } catch (error) {
    remove();
    throw error;
  }
}
