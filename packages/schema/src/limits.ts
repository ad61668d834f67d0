export const MEGABYTE = 1024 * 1024;
export const MAX_MARKDOWN_BYTES = 2 * MEGABYTE;
export const MAX_TRACKER_BYTES = 200 * MEGABYTE;
export const MAX_BLOCKERS = 100_000;
