/** The whole page. `scripts/build-page.ts` writes the module; this file lets types be checked before it has run. */
export const PAGE: string;
