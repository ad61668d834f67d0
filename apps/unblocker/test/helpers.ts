import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { openCatalog } from "@blocker/catalog";
import { blockerFile, idOf, scrubbedEnv, standIn, World, writeTree } from "@blocker/testing";
import { onTestFinished } from "vitest";
import { runUnblocker } from "../src/index.ts";

export const NOW = "2027-02-01T10:00:00Z";
export const SUPERVISOR = ".agents/agents/blocker-engineer";
export const MEMORY = `${SUPERVISOR}/memory`;
const SERVICE = "External service action needed";

/** A user with the projects `shop` and `blog`. Blockers are in `shop`, and want a service changed, unless they say so. */
export class Portfolio extends World {
  constructor(blockers = {}, tree = {}) {
    super({ "shop/README.md": "", "blog/README.md": "", ...tree });
    const projects = ["shop", "blog"].map((name) => ({ name, path: this.path(name) }));
    this.write({ [`${SUPERVISOR}/projects.yaml`]: JSON.stringify({ projects }) });
    this.at(NOW).add(blockers);
  }

  add(blockers) {
    for (const [slug, { project = "shop", ...fields }] of Object.entries(blockers)) {
      this.write(blockerFile(project, slug, { category: SERVICE, ...fields }));
    }
    return this;
  }

  write(tree) {
    writeTree(this.root, tree);
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  grant(enabled, hosts = []) {
    return this.write({ [`${SUPERVISOR}/SUPERVISOR-AUTHORITIES.md`]: frontMatter({ enabled, hosts }) });
  }

  playbook(name, fields) {
    return this.write({ [`${MEMORY}/playbooks/${name}.md`]: frontMatter({ applies_to: [SERVICE], ...fields }) });
  }

  /** A scripted agent, which saves its brief, runs `source` and then gives `answer`. */
  agent(answer, source = "", name = "agent") {
    const save = `fs.writeFileSync(${JSON.stringify(this.path("brief"))}, input);`;
    return standIn(
      this.folder("bin"),
      name,
      `${save}\n${source}\nconsole.log(${JSON.stringify(JSON.stringify(answer))});`,
    );
  }

  get settings() {
    return { home: this.home, cwd: this.root, env: { ...scrubbedEnv(this.root), ...this.options.env } };
  }

  unblock(options = {}) {
    return runUnblocker({ ...this.settings, ...options });
  }

  show(slug) {
    return openCatalog(this.settings).show(idOf(slug));
  }
}

export function frontMatter(fields) {
  return `---\n${Object.entries(fields)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`)
    .join("")}---\n`;
}

/** A playbook step that runs a line of JavaScript with these arguments. */
export function script(source, ...args) {
  return [process.execPath, "-e", source, ...args];
}

/** A service on loopback whose `/status` fails until something posts to `/enable`. */
export async function featureService() {
  const state = { enabled: false, requests: [], posted: "" };
  const server = createServer(async (request, response) => {
    state.requests.push(`${request.method} ${request.url}`);
    if (request.method === "POST" && request.url.startsWith("/enable")) {
      state.enabled = true;
      for await (const chunk of request) state.posted += chunk;
    }
    response.writeHead(request.url === "/status" && !state.enabled ? 503 : 200, { "content-type": "text/html" });
    response.end(state.enabled ? "<h1>Webhooks are on</h1>" : SETTINGS_PAGE);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  return { state, host, url: `http://${host}` };
}

const SETTINGS_PAGE = `<h1>Settings</h1><form method="post" action="/enable">
  <label>Admin word <input name="word"></label><button>Turn on webhooks</button></form>`;
