import { resolve } from "node:path";
import { expect, test } from "vitest";
import { Scope } from "../src/index.ts";

const disk = {
  userHome: "/home/me",
  realPath: (path) => resolve(path.replace("/code/shop/out", "/elsewhere/deep")),
  exists: (path) => path === "/data",
};
const project = {
  checkouts: ["/code/shop-clone"],
  workstreams: [
    { name: "ops", roots: ["/code/shop infra"] },
    { name: "web", roots: ["/code/shop-web"] },
  ],
};
const scope = new Scope({ project_path: "/code/shop", workstream: "ops", external_dirs: ["~/certs"] }, project, disk);

test.each([
  ["/code/shop", true],
  ["config/a.json", true],
  ["../shop/a", true],
  ["/code/shop-clone/a", true],
  ["/code/shop infra/main.tf", true],
  ["/home/me/certs/dev.pem", true],
  ["/code/shop-web/a", false],
  ["/code/shop/../shop-old", false],
  ["out/a", false],
  ["out/../a", false],
  ["~/.ssh/id", false],
  ["~\\.ssh\\id", false],
  ["%USERPROFILE%\\.ssh\\id", false],
  ["$HOME/.ssh/id", false],
  ["$HOME/certs/dev.pem", true],
  ["~bob/notes", false],
])("%s is in scope: %s", (path, allowed) => {
  expect(scope.allows(path)).toBe(allowed);
});

test.each([
  ["Edit /code/shop infra/main.tf, then src/a.ts and/or ~/certs/dev.pem.", []],
  ["Open https://example.com/etc/hosts?next=/a/b, type /login, and see why POST /orders/7 and /api/me fail", []],
  ["Choose A / B, and run /plan:phase", []],
  [
    "Clear /data, then DELETE /data/db, GET ~/key and /api/../etc/passwd",
    ["/data", "/data/db", "~/key", "/api/../etc/passwd"],
  ],
  ["Copy (/etc/hosts) to file:///srv/a.txt.", ["/etc/hosts", "/srv/a.txt"]],
  ["Run `./tool --out=/var/log/x ../up`", ["/var/log/x", "../up"]],
  ['Empty "/mnt/old disk/logs" and /tmp', ["/mnt/old disk/logs", "/tmp"]],
])("the strays of %j", (text, strays) => {
  expect(scope.strays(text)).toEqual(strays);
});
