import { LARGE_REPOSITORY } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";
import { rescan } from "./scan.ts";

export default { inputs: [LARGE_REPOSITORY], operations: [{ ...rescan, via: { cli: { 100: 30 } } }] } satisfies Suite;
