// Keeps one catalog open, and times each call that its parent asks for.
import { openCatalog } from "@blocker/catalog";
import type { LibraryCall } from "../interfaces/library.ts";
import { usage } from "../usage.ts";

const catalog = openCatalog();

process.on("message", async ([method, ...args]: LibraryCall) => {
  const before = usage();
  const start = performance.now();
  const answer: unknown = await Reflect.apply(catalog[method], catalog, args);
  const ms = performance.now() - start;
  const { cpuMs, peakMb } = usage();
  process.send?.({ answer, ms, cpuMs: cpuMs - before.cpuMs, peakMb });
});
