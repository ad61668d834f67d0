import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["tools/release/check/*.test.ts"],
    globalSetup: ["tools/testing/src/global-setup.ts", "tools/release/src/global-setup.ts"],
    // An installation from git downloads the tools and builds.
    testTimeout: 900_000,
  },
});
