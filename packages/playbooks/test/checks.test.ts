import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { standIn, tempFolder } from "@blocker/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCheck } from "../src/index.ts";
import { subjectOf } from "./helpers.ts";

const asked = vi.hoisted(() => []);
vi.mock("node:dns/promises", () => ({
  Resolver: class {
    async resolve(name, type) {
      asked.push(name);
      if (name === "mail.shop.test" && type === "MX") return [{ exchange: "mx.shop.test" }];
      throw Object.assign(new Error("no"), { code: "ENOTFOUND" });
    }
  },
}));

function check(text, { project_path = "/code/shop", hosts = [], env = {} } = {}) {
  return runCheck(text, {
    scope: subjectOf({ project_path }).scope,
    hosts,
    env,
    now: new Date("2027-02-01T00:00:00Z"),
  });
}

async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(...answer(request.url)).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, host: `127.0.0.1:${server.address().port}` };
}

test.each([
  ["file:a.txt", "passed"],
  ["file:b.txt", "failed"],
  ["file:../outside/c.txt", "refused"],
  ["file:link/c.txt", "refused"],
  ["file:link/none/yet.txt", "refused"],
  ["file:dangling", "refused"],
  ["file:loop", "failed"],
  ["env:SET", "passed"],
  ["env:EMPTY", "failed"],
  ["env:toString", "failed"],
  ["tool:mytool", "passed"],
  ["tool:a.txt", "failed"],
  ["after:2027-02-01", "passed"],
  ["after:2027-02-01T00:00:01Z", "early"],
  ["rm -rf .", "refused"],
])("%s is %s", async (text, state) => {
  const root = tempFolder({ "shop/a.txt": "", "outside/c.txt": "" });
  const project_path = join(root, "shop");
  const links = { link: "../outside", dangling: join(root, "outside/none"), loop: "loop" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(project_path, name));
  standIn(project_path, "mytool", "");
  const verdict = await check(text, { project_path, env: { SET: "hush-hush", EMPTY: "", PATH: project_path } });
  expect(verdict.state).toBe(state);
  expect(verdict.detail).not.toContain("hush-hush");
});

test("http asks only allowed hosts, after a redirect too", async () => {
  const other = await serve(() => [200]);
  const routes = {
    "/ok": [204],
    "/down": [503],
    "/near": [302, { location: "/ok" }],
    "/loop": [302, { location: "/loop" }],
  };
  const { host, requests } = await serve((url) => routes[url] ?? [302, { location: `http://${other.host}/` }]);
  const stateOf = async (path, hosts = [host]) => (await check(`http:http://${host}${path}`, { hosts })).state;

  expect([await stateOf("/ok", []), await stateOf("/ok", [other.host]), requests]).toEqual(["refused", "refused", []]);
  const states = await Promise.all(["/ok", "/near", "/down", "/loop", "/away"].map((path) => stateOf(path)));
  expect([states, other.requests]).toEqual([["passed", "passed", "failed", "failed", "failed"], []]);
  expect(await stateOf("/away", [host, other.host])).toBe("passed");
});

test("dns asks only for allowed names", async () => {
  const hosts = ["*.shop.test"];
  expect(await check("dns:Mail.Shop.test.", { hosts })).toEqual({
    state: "passed",
    detail: "mail.shop.test has DNS records (MX)",
  });
  expect((await check("dns:www.shop.test", { hosts })).state).toBe("failed");
  expect((await check("dns:myshop.test", { hosts })).state).toBe("refused");
  expect(new Set(asked)).toEqual(new Set(["mail.shop.test", "www.shop.test"]));
});
