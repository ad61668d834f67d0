import { BLUEPRINT_FILES, type Documents, type FileFault } from "@blocker/blueprint";
import { problemAt } from "@blocker/schema";
import { asSpelled, readInside } from "./files.ts";

export interface ReadDocuments {
  documents: Documents | null;
  faults: FileFault[];
}

/** The four files. A changelog that is there but unreadable is a fault that leaves the others usable. */
export function readDocuments(root: string): ReadDocuments {
  const faults: FileFault[] = [];
  let isWhole = true;
  const entries = Object.entries(BLUEPRINT_FILES).map(([name, usual]) => {
    const file = asSpelled(root, usual);
    try {
      const text = readInside(root, file);
      if (text?.includes("\0")) faults.push({ file, cause: "It holds NUL bytes, so it is not UTF-8 text." });
      else if (text && /^<{7} /m.test(text) && /^>{7} /m.test(text))
        faults.push({ file, cause: "It holds an unresolved merge conflict." });
      else if (text !== null) return [name, { file, text }];
      else {
        faults.push({ file, cause: "It is missing." });
        isWhole = false;
      }
    } catch (error) {
      faults.push({ file, cause: problemAt(file, error).message });
    }
    isWhole &&= name === "changelog";
    return [name, { file, text: "" }];
  });
  return { documents: isWhole ? Object.fromEntries(entries) : null, faults };
}

export function areSame(a: ReadDocuments, b: ReadDocuments): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
