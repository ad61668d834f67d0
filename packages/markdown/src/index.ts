export { editFrontMatter, stringifyFrontMatter } from "./edit-front-matter.ts";
export { parseFrontMatter } from "./front-matter.ts";
export { type Label, labelKey, readLabels, setLabel } from "./labels.ts";
export { appendToSection, readSection, readTitle, setTitle } from "./sections.ts";
export { type FrontMatterSplit, splitFrontMatter } from "./split.ts";
export { parseYaml } from "./yaml/parse.ts";
export { readRecordList } from "./yaml/records.ts";
export { unseenCauses } from "./yaml/unseen.ts";
export { type Fields, originsOf, sameValue } from "./yaml/value.ts";
