import { fork } from "node:child_process";
import { join } from "node:path";
import type { Catalog } from "@blocker/catalog";
import type { Outcome } from "../rig.ts";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";

/** A method of the catalog, then its arguments. */
export type LibraryCall = {
  [Name in keyof Catalog]: Catalog[Name] extends (...args: infer Args) => unknown ? [Name, ...Args] : never;
}[keyof Catalog];

/** One process that keeps a catalog open. */
export function openLibrary({ rig, place }: World): Connection<LibraryCall> {
  const child = fork(rig.child("library"), {
    cwd: place.cwd,
    // The lock library is native, so the bundle borrows the store's copy.
    env: { ...place.env, NODE_PATH: join(import.meta.dirname, "../../../../packages/store/node_modules") },
    execArgv: [],
  });
  const exited = new Promise<void>((resolve) => child.once("exit", () => resolve()));
  return {
    warmUps: 3,
    send: (call) =>
      new Promise((resolve, reject) => {
        child.once("message", (outcome) => resolve(outcome as Outcome)).send(call);
        void exited.then(() => reject(new Error("The call threw the error above.")));
      }),
    close() {
      child.kill();
      return exited;
    },
  };
}
