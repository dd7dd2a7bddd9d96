import { configDefaults, defineConfig } from "vitest/config";

const BROWSER = ["tools/e2e/src/browser/*.test.ts"];

/** A bare `npm test` leaves these out, as `--mode quick`. `--mode long` runs only these. */
const LONG = [
  // These try every tool, many faults or many random inputs.
  "tools/e2e/src/catalogue/!(examples|schemas|tokens).test.ts",
  "tools/e2e/src/{faults,properties,published,eval}/*.test.ts",
  // These compare with other programs.
  "tools/e2e/src/{code/against-git,proxy/differential,sandbox/gh,tools/replay}.test.ts",
  // These start the command many times, or kill it.
  "tools/e2e/src/{limits,operating,smoke}/*.test.ts",
  "tools/e2e/src/cli/!(call|serve).test.ts",
  "tools/e2e/src/changes/{once,scale}.test.ts",
  "tools/e2e/src/identity/{linking,tokens}.test.ts",
  "tools/e2e/src/proxy/{children,command,process}.test.ts",
  "tools/e2e/src/records/{audit-command,commands,processes,walkthrough}.test.ts",
  "tools/e2e/src/docs/{guides,staging-example}.test.ts",
  "tools/e2e/src/{embedding/command,gateway/command,notify/notify,reviewers/gateway}.test.ts",
  "tools/bench/src/replicas/*.test.ts",
];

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
    include: { browser: BROWSER, long: LONG }[mode] ?? ["{apps,packages,tools}/*/src/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(mode === "browser" ? [] : BROWSER), ...(mode === "quick" ? LONG : [])],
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
