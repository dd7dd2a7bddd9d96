import type { JobSeed, RunSeed, StepSeed } from "@hubward/core/formats";

const green = (text: string): string => `\x1B[32m${text}\x1B[39m`;
const red = (text: string): string => `\x1B[31m${text}\x1B[39m`;

const CHECKOUT: StepSeed = {
  run: "actions/checkout@v4",
  log: `Syncing repository: acme/app
##[group]Fetching the repository
[command]/usr/bin/git fetch --no-tags --prune --depth=1 origin
##[endgroup]
`,
};

const TESTS_START = `
> @acme/app@1.1.0 test
> node --test

${green("✔ adds up the prices (1.2ms)")}
`;

const TESTS_PASS = `${TESTS_START}ℹ tests 1
ℹ pass 1
ℹ fail 0
`;

const TESTS_FAIL = `${TESTS_START}${green("✔ adds German tax (0.3ms)")}
${red("✖ adds no tax where it knows no rate (1.9ms)")}
ℹ tests 3
ℹ pass 2
ℹ fail 1

${red("✖ failing tests:")}

${red("✖ adds no tax where it knows no rate (1.9ms)")}
  AssertionError [ERR_ASSERTION]: withTax(100, 'US') is NaN, not 100

  NaN !== 100

      at Test.run (node:internal/test_runner/test:1047:25)
`;

const LINT: JobSeed = {
  name: "lint",
  conclusion: "success",
  steps: [CHECKOUT, { run: "npx eslint ." }],
};

function testing(conclusion: JobSeed["conclusion"], log: string): JobSeed {
  return { name: "test", conclusion, steps: [CHECKOUT, { run: "npm test", log }] };
}

/** The runs behind the checks of pull requests 16 to 18. */
export const runs: RunSeed[] = [
  { workflow: "ci.yml", pull: 16, jobs: [testing("success", TESTS_PASS), LINT] },
  {
    workflow: "ci.yml",
    pull: 17,
    jobs: [testing("failure", TESTS_FAIL), LINT],
    artifacts: [{ name: "test-report", files: { "report.txt": "2 passed, 1 failed\n" } }],
  },
  { workflow: "ci.yml", pull: 18, jobs: [testing(undefined, TESTS_START)] },
];
