// `scripts/build-page.ts` writes the module; this file lets types be checked before it has run.
export const SCRIPT: string;
export const STYLE: string;
