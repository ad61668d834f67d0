import type * as z from "zod/mini";
import type { ProcessOptions, ProcessResult } from "./run-process.ts";

export interface McpServer {
  command: string;
  args: string[];
  /** Tools of this server that the agent may not call. */
  deniedTools?: string[];
}

export interface AgentRun<T> extends Omit<ProcessOptions, "input" | "mayLinger"> {
  /** `claude`, `codex`, or a command line, which is split into words and never given to a shell. */
  agent: string;
  brief: string;
  /** The answer's shape. For `codex`, make a field nullable rather than optional. */
  schema: z.core.$ZodType<T>;
  /** True by default. False gives the agent a shell that can write and reach the network. */
  readOnly?: boolean;
  /** A read-only agent cannot even read files: it has only its brief and its MCP servers. */
  withoutFiles?: boolean;
  /** Folders that it may use besides `cwd`. */
  folders?: readonly string[];
  /** Folders that Claude's own file tools are denied. */
  hidden?: readonly string[];
  /** The only MCP servers that it gets. */
  mcpServers?: Record<string, McpServer>;
  /** What the paths in a command line are relative to. Defaults to the process's own folder, never to `cwd`. */
  typedIn?: string;
}

/** How to start one kind of agent, and where its answer is. */
export interface Launch {
  argv: string[];
  env?: Record<string, string>;
  /** Throws when the run failed. */
  answerOf(result: ProcessResult): unknown;
  cleanUp?(): void;
}
