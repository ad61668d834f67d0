#!/usr/bin/env node
// The file that a bin names. It loads the bundle's chunks with V8's compiled code from the last run, which
// saves about as long as Node takes to start. `module.enableCompileCache` does this too, but not on Node 20.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Script } from "node:vm";

declare const MAIN_CHUNK: string;

const CHUNKS = join(__dirname, "chunks") + sep;
/** A chunk's name holds its hash, and V8 refuses code from another version of itself. */
const COMPILED = join(__dirname, "..", "node_modules", ".cache", "blocker", process.versions.v8) + sep;

const loaded = new Map<string, { exports: unknown; script: Script }>();
let hasCompiled = false;

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;
  const filename = CHUNKS + name.slice(2);
  if (name.endsWith(".node")) return require(filename);
  const cachedData = compiledCode(name);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
  const chunk = { exports: {}, script: new Script(source, { filename, cachedData }) };
  hasCompiled ||= chunk.script.cachedDataRejected !== false;
  loaded.set(name, chunk);
  chunk.script.runInThisContext()(chunk.exports, load, chunk, filename, CHUNKS);
  return chunk.exports;
}

function compiledCode(name: string): Buffer | undefined {
  try {
    return readFileSync(COMPILED + name);
  } catch {
    return undefined;
  }
}

process.once("exit", () => {
  if (!hasCompiled) return;
  try {
    mkdirSync(COMPILED, { recursive: true });
    for (const [name, { script }] of loaded) {
      const draft = `${COMPILED + name}.${process.pid}`;
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, COMPILED + name);
    }
  } catch {
    // A read-only installation compiles at each start.
  }
});

load(`./${MAIN_CHUNK}`);
