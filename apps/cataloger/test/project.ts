import { openCatalog } from "@blocker/catalog";
import { tempFolder, writeTree } from "@blocker/testing";
import { runCataloger } from "../src/index.ts";

export function project(tree) {
  const root = tempFolder(tree);
  const options = { home: tempFolder(), env: {}, now: "2027-01-05" };
  return {
    root,
    options,
    catalog: openCatalog(options),
    /** Writes files, scans so many times, and gives the last scan's counts. */
    async scan(files = {}, times = 1) {
      writeTree(root, files);
      for (let run = 1; run < times; run++) await runCataloger(options);
      const { projects, totals } = await runCataloger({ ...options, paths: [root] });
      return { ...projects[0], totals };
    },
    all: async () => (await openCatalog(options).list({ all: true })).blockers,
  };
}
