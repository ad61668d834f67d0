import { setOf } from "./words.ts";

// Words that show what a piece of work is after, whatever its subject.

/** A title that starts so looks after what is there. */
export const TENDING = setOf(`
  benchmark bump check choose clean close compare convert cover delete document explain export fail filter fix flag group handle help
  import list measure read record reduce refactor remove rename report resume retry return rotate search set show sort speed split test
  tidy update upgrade verify warn write
`);
/** A title that starts so sets a new course. `do` is the start of "don't". */
export const DIRECTING = setOf(`
  accept allow auto automatically bring build call do drop enable fall fetch host keep launch let make move offer open put raise render
  replace require run ship skip start stop store switch take use
`);
/** A title that starts so changes the thing that it goes on to name. */
export const ALTERING = setOf(`
  cap change delete disable do downgrade drop erase exclude limit lower make merge move raise remove replace reuse skip stop strip swap
  switch truncate turn-off
`);
/** Work that does one of these to a thing goes without it. */
export const UNDOING = setOf(`
  abandon bypass disable drop dropping exclude exempt get-rid ignore lift omit override relax remove removing replace replacing retire
  skip skipping stop turn-off waive
`);
export const LOOSENING = setOf(`
  all allow any anyway auto automatically bypass directly every instead-of let our ourselves regardless silently skip straight
  themselves too without
`);
export const KEEPING = setOf(
  "already both existing leave legacy nothing old only remain remains same stay stays still unchanged untouched",
);
/** What is written about a rule, or enforces it. */
export const CHECKS_AND_NOTES = setOf("adr ci docs error fixture guide lint note readme spec test tests warning");
/** A thing that follows one of these is there already. */
export const PRESUPPOSING = setOf("about existing for from legacy of old own same their");
/** A thing that follows one of these is brought in. */
export const INTRODUCING = setOf("add an in into on through to use using via with");
/** The verbs of a title that reports a fault, as "the back button skips consent" does. */
export const MISBEHAVING = setOf(`
  accepts allows appears blocks breaks bypasses comes contains crashes deletes drops ends exceeds exposes fails gets goes hangs ignores
  includes keeps leaks lets loads logs looks loses misses opens overwrites redirects removes returns runs says sends shows skips starts
  stays stores takes throws uses writes
`);
