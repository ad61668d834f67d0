import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isHeld, isOpen } from "@blocker/schema";
import type { Item } from "../inputs/items.ts";
import { backlogTask } from "../inputs/source-files.ts";
import type { Rig } from "../rig.ts";
import { type World, writeFiles } from "../world.ts";
import type { Connection } from "./index.ts";

const INSTALL_TIMEOUT_MS = 120_000;

function peerFile(rig: Rig, name: string): string {
  return join(rig.folder, "peer/node_modules/backlog.md", name);
}

/** Installs the latest Backlog.md into the scratch folder, and returns its version. */
export function installPeer(rig: Rig): string {
  const cwd = join(rig.folder, "peer");
  writeFiles(cwd, [["package.json", "{}"]]);
  execSync("npm install --prefix . --ignore-scripts --no-audit --no-fund backlog.md", {
    cwd,
    stdio: "pipe",
    timeout: INSTALL_TIMEOUT_MS,
  });
  return JSON.parse(readFileSync(peerFile(rig, "package.json"), "utf8")).version;
}

/** The world's items as the tasks of one project. Without git, it looks at no branches or remotes and commits nothing. */
export function setUpPeer(world: World): void {
  world.clear();
  openPeer(world).send(["init", "bench", "--defaults", "--no-git", "--integration-mode", "none"], false);
  writeFiles(
    world.home,
    world.items.map((item) => backlogTask(item, statusOf(item))),
  );
}

function statusOf({ status }: Item): string {
  if (isHeld(status)) return "In Progress";
  return isOpen(status) ? "To Do" : "Done";
}

/** Its command as npm installs it: a Node launcher, which starts a native program that cannot be metered. */
export function openPeer({ rig, place }: World): Connection<string[]> {
  return { send: (args) => rig.timeNode([peerFile(rig, "cli.js"), ...args], place) };
}
