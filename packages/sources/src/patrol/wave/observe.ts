import { closeSync, fstatSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { BlockerError, MINUTE_MS, unlessMissing } from "@blocker/schema";
import type { Wave, WaveNode } from "@blocker/watchdog";
import { openWithin } from "../../files.ts";
import { notRead, plainCause } from "../file-error.ts";
import { readRange } from "../read-range.ts";
import { type DeclaredNode, readWaveFile } from "./file.ts";

const DEFAULT_WINDOW_MS = 10 * MINUTE_MS;
const TAIL_BYTES = 4096;

/** Reads a wave file, and looks at each node's process, log and result. Its paths are taken from the file's folder. */
export function observeWave(path: string): Wave {
  try {
    const { window = DEFAULT_WINDOW_MS, nodes } = readWaveFile(path);
    return { window, nodes: nodes.map((node) => observe(node, dirname(path))) };
  } catch (error) {
    const { code, message, hint } = notRead(error);
    throw new BlockerError(code, `${path}: ${message}`, hint);
  }
}

function observe({ pid, log, result, ...declared }: DeclaredNode, folder: string): WaveNode {
  const faults: string[] = [];
  const look = <T>(what: string, see: () => T): T | undefined => {
    try {
      return see();
    } catch (error) {
      faults.push(`${what}: ${plainCause(error)}`);
      return undefined;
    }
  };
  // The process is looked at first, so that one which ends meanwhile is not taken for dead without its result.
  return {
    ...declared,
    process: pid === undefined ? undefined : look(`process ${pid}`, () => ({ pid, isAlive: isAlive(pid) })),
    log: log === undefined ? undefined : look(`its log ${log}`, () => logAt(resolve(folder, log))),
    result:
      result === undefined
        ? undefined
        : look(`its result ${result}`, () =>
            resultAt(resolve(folder, result), pid === undefined || declared.state === "completed"),
          ),
    faults,
  };
}

function isAlive(pid: number): boolean {
  if (pid === 0) throw new Error("0 is no process ID");
  try {
    // Signal 0 is not delivered. It only asks whether the process exists.
    process.kill(pid, 0);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ESRCH") return false;
    if (code !== "EPERM") throw error;
  }
  // A process that has ended exists until its parent collects it.
  const stat = process.platform === "linux" ? unlessMissing(() => readFileSync(`/proc/${pid}/stat`, "utf8")) : null;
  return stat?.[stat.lastIndexOf(")") + 2] !== "Z";
}

function logAt(path: string): WaveNode["log"] {
  const file = unlessMissing(() => openWithin(path, Number.POSITIVE_INFINITY));
  if (file === null) return { path, at: null, tail: "" };
  try {
    const { size, mtimeMs } = fstatSync(file);
    const tail = new TextDecoder().decode(readRange(file, Math.max(0, size - TAIL_BYTES), size));
    return { path, at: mtimeMs, tail: stripVTControlCharacters(tail) };
  } finally {
    closeSync(file);
  }
}

/** A shell makes an empty file as soon as it redirects a worker's output, so of a process that is no result yet. */
function resultAt(path: string, mayBeEmpty: boolean): WaveNode["result"] {
  const stats = unlessMissing(() => statSync(path));
  return { path, at: stats && (mayBeEmpty || stats.size > 0 || stats.isDirectory()) ? stats.mtimeMs : null };
}
