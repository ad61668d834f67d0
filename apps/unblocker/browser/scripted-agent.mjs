// Does what a model would, with the MCP server that the unblocker hands it.
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const brief = readFileSync(0, "utf8");
const { playwright } = JSON.parse(process.env.BLOCKER_MCP_CONFIG).mcpServers;
const client = new Client({ name: "scripted-agent", version: "1.0.0" });
await client.connect(new StdioClientTransport({ ...playwright, env: process.env }));

async function call(name, parameters = {}) {
  const { content, isError } = await client.callTool({ name, arguments: parameters });
  const text = content.map((part) => part.text).join("\n");
  if (isError) throw new Error(text);
  return text;
}

await call("browser_navigate", { url: /^where_to_act: (.+)$/m.exec(brief)[1] });
await call("browser_wait_for", { text: "Settings" });
const page = await call("browser_snapshot");
const reference = (element) => new RegExp(`${element}.*\\[ref=(\\w+)]`).exec(page)[1];
await call("browser_type", { target: reference("textbox"), text: /fills in its value: (\w+)/.exec(brief)[1] });
await call("browser_click", { target: reference('button "Turn on webhooks"') });
const proof = /heading "(.+?)"/.exec(await call("browser_snapshot"))[1];
await call("browser_close");
await client.close();

const steps = ["Open the settings", "Enter the admin word", "Press Turn on webhooks"];
console.log(JSON.stringify({ outcome: "resolved", proof: `The page says: ${proof}`, steps }));
