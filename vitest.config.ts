import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages from source; only those that spawn the command need a build.
  ssr: { resolve: { conditions: ["@hubward/source", "node"] } },
  test: {
    include: ["{apps,packages,tools}/*/src/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
