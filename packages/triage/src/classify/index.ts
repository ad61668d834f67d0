export { type Classification, classify, type EntryText } from "./classify.ts";
export { firstSentence, sentences } from "./sentences.ts";
export { fold } from "./terms.ts";
