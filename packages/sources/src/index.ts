export { type Checkout, readCheckout } from "./git/checkout.ts";
export type { Memo } from "./memo.ts";
export { type ReadSourcesOptions, readSources } from "./read-sources.ts";
export { readWorkItems, type WorkItems } from "./work-items.ts";
