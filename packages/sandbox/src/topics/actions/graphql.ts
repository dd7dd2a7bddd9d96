import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { CheckRun } from "../checks/check.ts";
import { renderRun } from "./render.ts";
import { type Run, runsOf } from "./run.ts";

export const graphql: Resolvers[] = [
  resolvers<CheckRun>("CheckRun", {
    checkSuite({ repository, suiteId }) {
      const run = runsOf(repository).find(({ suite }) => suite.id === suiteId);
      return { ...run?.suite, workflowRun: run ?? null };
    },
  }),

  resolvers<Run>("WorkflowRun", {
    runNumber: ({ number }) => number,
    url: (run, _, session) => renderRun(run, session).html_url,
  }),
];
