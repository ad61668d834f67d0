export { type Classification, classify, type EntryText } from "./classify.ts";
export { firstSentence } from "./sentences.ts";
