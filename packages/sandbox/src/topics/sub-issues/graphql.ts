import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Issue } from "../issues/issue.ts";
import { parentOf, progressOf, subIssuesOf } from "./sub-issue.ts";

export const graphql: Resolvers[] = [
  resolvers<Issue>("Issue", {
    parent: (issue, _, session) => parentOf(issue, session),
    subIssues: (issue, _, session) => subIssuesOf(issue, session),
    subIssuesSummary: progressOf,
  }),
];
