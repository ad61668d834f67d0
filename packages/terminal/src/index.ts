export { type CommandHelp, define, repeatable, wholeNumber } from "./define.ts";
export { createProgram, runProgram } from "./program.ts";
export { progressLine } from "./progress.ts";
export { catalogFor, catalogOptions, print, printable, reply, wantsJson } from "./reply.ts";
export { askRows, blockerCard, blockerLine, factsOf, nextStep, sourceOf } from "./text/blocker.ts";
export { ago, command, fields, heading, paragraph, type Row, sections, shortPath, style } from "./text/layout.ts";
export { problemsText } from "./text/problems.ts";
export { stallDetails, stallsText } from "./text/stalls.ts";
export { table } from "./text/table.ts";
