import { Scope } from "@blocker/claims";
import { homePaths } from "@blocker/store";
import { sampleBlocker, tempFolder } from "@blocker/testing";
import { localDisk, memoryPaths, parsePlaybook } from "../src/index.ts";

export const SERVICE = "External service action needed";

export function scratchMemory() {
  return memoryPaths(homePaths(tempFolder()));
}

export function playbookOf(fields, file = "it.md") {
  const lines = Object.entries({ applies_to: [SERVICE], ...fields }).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );
  return parsePlaybook(file, `---\n${lines.join("\n")}\n---\n`);
}

export function subjectOf(fields = {}, hosts = []) {
  const blocker = sampleBlocker({ id: "BLK-it", category: SERVICE, ...fields });
  const grants = { enabled: ["service-changes"], hosts };
  return { blocker, body: "", scope: new Scope(blocker, undefined, localDisk()), grants, destination: null };
}
