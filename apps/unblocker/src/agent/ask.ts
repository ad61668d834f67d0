import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runAgent } from "@blocker/agent";
import { registeredRoots } from "@blocker/claims";
import { authorizedCredentials, type Playbook, readCredential } from "@blocker/playbooks";
import type { Prospect } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import { projectOf } from "../subject.ts";
import { accessFor } from "./access.ts";
import { ANSWER, type Answer } from "./answer.ts";
import { briefFor, type Earlier } from "./brief.ts";
import { browserServer } from "./browser.ts";

export async function askAgent(
  run: RunContext,
  { subject }: Prospect,
  playbook: Playbook | undefined,
  earlier: Earlier,
): Promise<Answer> {
  const { agent = "", paths, grants, secrets, timeoutMs, signal } = run;
  const { env, cwd, store } = run.catalog.context;
  const { blocker, body } = subject;
  const access = accessFor(subject, playbook);
  const credentials = (access.mayAct ? authorizedCredentials(body, grants) : []).map((name) =>
    readCredential(paths, name),
  );
  secrets.push(...credentials.flatMap(({ value, variables }) => [value, ...Object.values(variables)]));
  const typed = access.browser ? credentials.find(({ variables }) => Object.keys(variables).length > 0) : undefined;

  const scratch = mkdtempSync(join(tmpdir(), "blocker-browser-"));
  const browser = { hosts: grants.hosts, mayAct: access.mayAct, secretsFile: typed?.path, scratch, env };
  try {
    return await runAgent({
      agent,
      brief: briefFor({ subject, access, playbook, earlier, credentials, typed, home: store.paths }),
      schema: ANSWER,
      cwd: blocker.project_path,
      typedIn: cwd,
      readOnly: !access.shell,
      // Codex reads files through a shell, from which the credentials cannot be hidden.
      withoutFiles: agent === "codex",
      folders: registeredRoots(blocker, projectOf(run, blocker)).slice(1),
      hidden: access.shell && credentials.length > 0 ? [] : [paths.credentials],
      mcpServers: access.browser ? { playwright: browserServer(browser) } : {},
      env,
      secrets,
      timeoutMs,
      signal,
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
