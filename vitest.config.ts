import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import workspace packages from source; only those that spawn the command need a build.
  ssr: { resolve: { conditions: ["@hubward/source", "node"] } },
  test: {
    include: ["{apps,packages,tools}/*/src/**/*.test.ts"],
    // GitHub's descriptions take seconds to load, so the files of a worker share their modules.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
