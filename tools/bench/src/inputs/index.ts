import { blockerFiles } from "./blocker-files.ts";
import type { Input } from "./input.ts";
import { largeRepository } from "./large-repository.ts";
import { sourceFiles } from "./source-files.ts";

export const ON_DISK: Input = { name: "files", files: blockerFiles };

export const DISCOVERED: Input = { name: "sources", files: sourceFiles };

const BAD = { files: blockerFiles, slow: true, allowance: 3 };

export const BAD_SHAPES: Input[] = [
  { ...BAD, name: "one-project", shape: { project: "storefront", category: "Credential/API key needed" } },
  { ...BAD, name: "near-identical", shape: { originals: 3 } },
  { ...BAD, name: "chain", shape: { chain: true } },
];

export const LARGE_REPOSITORY: Input = {
  name: "large-repository",
  files: largeRepository,
  shape: { project: "monorepo" },
  size: 100,
  slow: true,
};
