import { BlockerError } from "@blocker/schema";
import { parse, stringify, TomlError } from "smol-toml";
import { assignJson, removeJson, setJson } from "../edit/json.ts";
import { valueAt } from "../edit/json-tree.ts";
import { blockIn, withBlock, withoutBlock } from "../edit/marked-block.ts";
import { SERVER_NAME } from "./agents.ts";
import { entryOf, type Invocation, serverInvocationIn } from "./command-line.ts";

/** How one kind of file lists MCP servers. */
export interface ServerFormat {
  read(text: string): Invocation | null;
  add(text: string, invocation: Invocation): string;
  remove(text: string): string;
}

const JSON_PATH = ["mcpServers", SERVER_NAME];
const MARKS = { start: "# blocker:start (written by blocker setup)", end: "# blocker:end" };

const MCP_JSON: ServerFormat = {
  read: (text) => serverInvocationIn(valueAt(text, JSON_PATH)),
  add(text, invocation) {
    const entry = entryOf(invocation, "mcp");
    if (valueAt(text, JSON_PATH) === undefined) return setJson(text, JSON_PATH, entry);
    if (!this.read(text)) throw nameIsTaken();
    return assignJson(text, JSON_PATH, entry);
  },
  remove(text) {
    return this.read(text) ? removeJson(text, JSON_PATH) : text;
  },
};

const CODEX_TOML: ServerFormat = {
  read: (text) => serverInvocationIn(readToml(text).ours),
  add(text, invocation) {
    const { ours } = readToml(text);
    const block = blockIn(text, MARKS);
    if (ours !== undefined && block === null) throw nameIsTaken();
    const entry = { ...(block === null ? {} : readToml(block).ours), ...entryOf(invocation, "mcp") };
    if (JSON.stringify(entry) === JSON.stringify(ours)) return text;
    const table = stringify({ mcp_servers: { [SERVER_NAME]: entry } });
    return keepingOthers(text, withBlock(text, MARKS, table.trim().split("\n")));
  },
  remove: (text) => keepingOthers(text, withoutBlock(text, MARKS)),
};

export function serverFormatOf(file: string): ServerFormat {
  return file.endsWith(".toml") ? CODEX_TOML : MCP_JSON;
}

function nameIsTaken(): BlockerError {
  const message = `It has an MCP server named "${SERVER_NAME}" that setup did not write.`;
  return new BlockerError("invalid_file", message, "Rename or remove that server, and run this again.");
}

/** A program that adds a table at the end of the file may put it before our closing comment. */
function keepingOthers(before: string, after: string): string {
  if (readToml(before).others === readToml(after).others) return after;
  const hint = `Move them below the line "${MARKS.end}", and run this again.`;
  throw new BlockerError("invalid_file", "Other settings lie inside Blocker's block.", hint);
}

function readToml(text: string): { ours: object | undefined; others: string } {
  try {
    const { mcp_servers = {}, ...rest } = parse(text, { integersAsBigInt: "asNeeded" });
    const { [SERVER_NAME]: ours, ...servers } = mcp_servers as Record<string, object>;
    return { ours, others: stringify({ rest, servers }) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of its message quotes the file, which may hold a secret.
    throw new BlockerError("invalid_file", `${error.message.split("\n")[0]} (line ${error.line}).`);
  }
}
