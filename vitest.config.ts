import { configDefaults, defineConfig } from "vitest/config";

const BROWSER_TESTS = "tools/e2e/src/browser/*.test.ts";

export default defineConfig(({ mode }) => ({
  // Tests import workspace packages from source; only those that spawn the command need a build.
  ssr: { resolve: { conditions: ["@hubward/source", "node"] } },
  resolve: {
    alias: [
      // Vite would pick graphql's ES build, Node gives other packages the CommonJS one, and the two do not mix.
      { find: /^graphql$/, replacement: "graphql/index.js" },
      { find: /^\.\/worker-url\.ts$/, replacement: `${import.meta.dirname}/tools/e2e/src/harness/worker-url.ts` },
    ],
  },
  test: {
    // `--mode browser` runs the tests that need Chromium, and only those.
    include: [mode === "browser" ? BROWSER_TESTS : "{apps,packages,tools}/*/src/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(mode === "browser" ? [] : [BROWSER_TESTS])],
    // GitHub's descriptions take seconds to load, so the files of a worker share their modules.
    isolate: false,
    // The default leaves a core idle, which on two is half of them.
    maxWorkers: "100%",
    // Most garbage dies young, and a larger nursery collects it far less often.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32"],
    // Compiling GitHub's generated schemas takes longer than most files take to run.
    experimental: { fsModuleCache: true },
    setupFiles: ["tools/e2e/src/harness/home.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
