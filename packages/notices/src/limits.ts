export const SEND_TIMEOUT_MS = 5000;
/** Long enough for the notice that is on its way, and for two that were next. */
export const LOCK_TIMEOUT_MS = 4 * SEND_TIMEOUT_MS;
