#!/usr/bin/env node
// The file that a bin names. It loads the bundle's chunks with V8's compiled code from the last run, which
// saves about as long as Node takes to start. `module.enableCompileCache` does this too, but not on Node 20.
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Script } from "node:vm";
import { type Compiled, CompiledChunks } from "./compiled.ts";
import { endShortRun, withDefaultFlags } from "./short-run.ts";

declare const MAIN_CHUNK: string;
declare const SERVERS: string[];

const CHUNKS = join(__dirname, "chunks") + sep;
const CACHE = join(__dirname, "..", "node_modules", ".cache", "blocker");
/** A chunk's name holds its hash, and V8 refuses code from another version of itself. */
const compiled = new CompiledChunks(join(CACHE, `${process.versions.v8}.chunks`));

const loaded = new Map<string, { exports: unknown; source: string; script: Script }>();
let hasCompiled = false;

function load(name: string): unknown {
  return loaded.get(name)?.exports ?? withDefaultFlags(() => loadAnew(name));
}

function loadAnew(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const filename = CHUNKS + name.slice(2);
  if (name.endsWith(".node")) return require(filename);
  const { source, code } = compiled.get(name) ?? { source: wrapped(filename) };
  const chunk = { exports: {}, source, script: new Script(source, { filename, cachedData: code }) };
  hasCompiled ||= chunk.script.cachedDataRejected !== false;
  loaded.set(name, chunk);
  chunk.script.runInThisContext()(chunk.exports, load, chunk, filename, CHUNKS);
  return chunk.exports;
}

function wrapped(filename: string): string {
  return `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
}

function compileLoaded(): Map<string, Compiled> {
  return new Map([...loaded].map(([name, { source, script }]) => [name, { source, code: script.createCachedData() }]));
}

process.once("exit", () => {
  if (!hasCompiled) return;
  endShortRun();
  try {
    compiled.save(compileLoaded);
  } catch {
    // A read-only installation compiles at each start.
  }
});

if (process.argv.some((arg) => SERVERS.includes(arg))) endShortRun();
load(`./${MAIN_CHUNK}`);
