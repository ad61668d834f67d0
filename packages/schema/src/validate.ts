export { fieldNamed } from "./validate/fields.ts";
export { isBlockerType, readFrontMatter } from "./validate/front-matter.ts";
export { isBlank } from "./validate/values.ts";
