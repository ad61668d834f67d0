import { existsSync } from "node:fs";
import { normalize } from "node:path";
import { findProgram } from "@blocker/agent";
import { parseCheck, parseTime, timestamp } from "@blocker/schema";
import { refusalOf } from "./refusal.ts";
import { type CheckContext, type Verdict, verdict } from "./verdict.ts";

/**
 * Runs a typed check. It only looks: nothing is executed, and no file is read.
 *
 * @example await runCheck("tool:terraform", context) // { state: "passed", detail: "terraform is at /usr/bin/terraform" }
 */
export async function runCheck(text: string, context: CheckContext): Promise<Verdict> {
  const refusal = refusalOf(text, context);
  if (refusal) return { state: "refused", detail: refusal };
  const { kind, value } = parseCheck(text);
  switch (kind) {
    case "file":
      return checkFile(value, context);
    case "env":
      return checkVariable(value, context);
    case "tool":
      return checkTool(value, context);
    case "after":
      return checkDate(value, context);
    case "http":
      return (await import("./network-checks.ts")).checkHttp(value, context);
    case "dns":
      return (await import("./network-checks.ts")).checkDns(value, context);
  }
}

function checkFile(typed: string, { scope }: CheckContext): Verdict {
  const path = normalize(scope.absolute(typed));
  if (!existsSync(path)) return verdict(false, `${path} does not exist`);
  return { ...verdict(true, `${path} exists`), evidence: path };
}

function checkVariable(name: string, { env }: CheckContext): Verdict {
  const isSet = Object.hasOwn(env, name) && Boolean(env[name]);
  return verdict(isSet, `the variable ${name} is ${isSet ? "set" : "not set"}`);
}

function checkTool(name: string, { env }: CheckContext): Verdict {
  const path = env.PATH ? findProgram(name, env) : null;
  return verdict(path !== null, path ? `${name} is at ${path}` : `${name} is not on the PATH`);
}

function checkDate(typed: string, { now }: CheckContext): Verdict {
  const time = parseTime(typed) as Date;
  if (now < time) return { state: "early", detail: `${timestamp(time)} has not come yet` };
  return verdict(true, `${timestamp(time)} has come`);
}
