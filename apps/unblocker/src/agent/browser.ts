import { findProgram, type McpServer } from "@blocker/agent";
import { originsOf } from "@blocker/playbooks";

const PACKAGE = "@playwright/mcp@0.0.88";
const CHROMIUM_NAMES = ["chromium", "chromium-browser"];
/** They run code or send files. */
const NEVER = ["run_code_unsafe", "evaluate", "file_upload", "drop"];
const ACTING = ["click", "drag", "fill_form", "handle_dialog", "press_key", "select_option", "type"];

export interface BrowserOptions {
  hosts: readonly string[];
  mayAct: boolean;
  /** A `.env` file. The agent types a name from it, and the browser gets the value. */
  secretsFile: string | undefined;
  /** For snapshots, which may show anything and are deleted afterwards. */
  scratch: string;
  env: Record<string, string | undefined>;
}

/** Playwright's MCP server, with a fresh profile that is never saved. */
export function browserServer({ hosts, mayAct, secretsFile, scratch, env }: BrowserOptions): McpServer {
  const find = (name: string): string | null => findProgram(name, env);
  const installed = find("playwright-mcp");
  const chromium = env.CHROMIUM_PATH ?? CHROMIUM_NAMES.map(find).find(Boolean);
  const args = [
    // The prefix keeps npx from the packages and settings of the project that the agent runs in.
    installed ? [] : ["--yes", "--prefix", scratch, PACKAGE],
    ["--isolated", "--headless", "--no-webmcp", "--block-service-workers", "--output-dir", scratch],
    ["--allowed-origins", originsOf(hosts).join(";")],
    chromium ? ["--executable-path", chromium] : [],
    secretsFile ? ["--secrets", secretsFile] : [],
    // Chromium does not start as root with its sandbox.
    process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  ];
  const deniedTools = [...NEVER, ...(mayAct ? [] : ACTING)].map((tool) => `browser_${tool}`);
  return { command: installed ?? "npx", args: args.flat(), deniedTools };
}
