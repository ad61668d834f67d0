// A file of its own, so that it is loaded only when a channel is set.
export { recordDepartures } from "@blocker/notices";
