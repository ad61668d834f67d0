import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@blocker/source", "node"] } },
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.ts"],
    globalSetup: ["tools/testing/src/global-setup.ts"],
    setupFiles: ["tools/testing/src/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
