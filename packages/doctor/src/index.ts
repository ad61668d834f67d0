export type { Rehearsal } from "./catalog-checks.ts";
export type { Check, CheckName, Fault } from "./check.ts";
export { type Examination, type ExamineOptions, examine } from "./examine.ts";
