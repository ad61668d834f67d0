import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: { ...base.test, include: ["{packages,apps}/*/browser/*.test.ts"], expect: { poll: { timeout: 20_000 } } },
});
