import type { Example } from "../harness/examples.ts";

export const examples: Example[] = [
  {
    tool: "read_resource",
    args: { uri: "repo://acme/app/contents/README.md" },
    shows: { kind: "file", path: "README.md" },
  },
  {
    tool: "get_from_url",
    args: {},
    given: async ({ sandbox }) => ({ url: `${sandbox.url}/acme/app/issues/2` }),
    shows: { kind: "issue", number: 2, follow_up: { tool: "issue_read" } },
  },
];
