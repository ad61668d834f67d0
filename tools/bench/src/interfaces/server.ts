import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Stream } from "node:stream";
import { binOf } from "@blocker/testing";
import type { Usage } from "../usage.ts";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";

export interface ServerProcess {
  pid: number;
  stderr: Stream;
  stop(): Promise<unknown>;
}

/** What Node is given to run a command that lasts. */
export function gauged({ rig }: World, ...args: string[]): string[] {
  return ["--require", rig.child("gauge"), binOf(), ...args];
}

/** `blocker serve` on a free port, with the agents' token. Its timers are off. */
export async function startServer(
  world: World,
): Promise<ServerProcess & { url: string; pageUrl: string; headers: Record<string, string> }> {
  const args = gauged(world, "serve", "--port", "0", "--scan-every", "0", "--patrol-every", "0", "--json");
  const child = spawn(process.execPath, args, world.place);
  const exited = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  const { url, page_url, agent_token, error } = JSON.parse(line);
  if (error || !child.pid) throw new Error(`The server did not start: ${line}`);
  return {
    url,
    pageUrl: page_url,
    headers: { authorization: `Bearer ${agent_token}` },
    pid: child.pid,
    stderr: child.stderr,
    stop() {
      child.kill();
      return exited;
    },
  };
}

/** Times each call as its client sees it. CPU time and memory are the server's. */
export function connectionTo<Request>(
  server: ServerProcess,
  call: (request: Request) => Promise<unknown>,
): Connection<Request> {
  async function usage(): Promise<Usage> {
    process.kill(server.pid, "SIGUSR2");
    return JSON.parse(String(await once(server.stderr, "data")));
  }
  return {
    warmUps: 3,
    async send(request) {
      const before = await usage();
      const start = performance.now();
      const answer = await call(request);
      const ms = performance.now() - start;
      const { cpuMs, peakMb } = await usage();
      return { answer, ms, cpuMs: cpuMs - before.cpuMs, peakMb };
    },
    close: async () => void (await server.stop()),
  };
}
