export { editBlockerFile } from "./edit.ts";
export { readResolutionLog } from "./log.ts";
export { parseBlockerFile } from "./parse.ts";
export { isWritable } from "./version.ts";
export { formatBlockerFile } from "./write.ts";
