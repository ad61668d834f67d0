export { type CommandHelp, define, repeatable, wholeNumber } from "./define.ts";
export { failureOf, warn } from "./failure.ts";
export { interruptibly } from "./interruptibly.ts";
export { createProgram, runProgram } from "./program.ts";
export { progressLine } from "./progress.ts";
export { catalogFor, catalogOptions, printable, reply, wantsJson } from "./reply.ts";
export { print } from "./stdout.ts";
export { askRows, blockerCard, blockerLine, factsOf, nextStep, sourceOf } from "./text/blocker.ts";
export {
  capped,
  command,
  fields,
  heading,
  moreLine,
  paragraph,
  type Row,
  sections,
  shortPath,
  style,
} from "./text/layout.ts";
export { problemsText } from "./text/problems.ts";
export { stallDetails, stallsText } from "./text/stalls.ts";
export { table } from "./text/table.ts";
