import { catalogue, toWire } from "@hubward/core";
import { CHANGES_CAPABILITY } from "@hubward/core/internal";
import { serveStdio } from "@hubward/mcp";

// A Hubward server with no GitHub behind it, so that a call's time is all protocol and proxy.

const items = Array.from({ length: 10 }, (_, i) => ({
  number: i + 1,
  title: `The cart's total ignores the quantity of item ${i}`,
  state: "open",
  user: { login: "contributor" },
  labels: ["bug"],
  comments: i,
  created_at: "2026-01-05T09:00:00Z",
  updated_at: "2026-01-05T09:00:00Z",
}));

serveStdio({
  info: { name: "hubward", version: "0.0.0" },
  extensions: { [CHANGES_CAPABILITY.name]: { version: CHANGES_CAPABILITY.version } },
  listTools: () => [...catalogue.values()].filter(({ name }) => name === "list_issues").map(toWire),
  callTool: async () => ({
    content: [{ type: "text", text: JSON.stringify({ items }) }],
    structuredContent: { items },
  }),
});
