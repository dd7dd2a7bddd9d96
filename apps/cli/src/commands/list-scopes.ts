import { type ScopeReport, scopeReport } from "@hubward/server/internal";
import { loadCustomTools } from "../custom-tools.ts";
import { SCOPE_LISTING, SERVER } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

export async function run({ options }: Invocation): Promise<void> {
  const { json, output = json ? "json" : "text" } = options(SCOPE_LISTING);
  const values = options(SERVER);
  const report = scopeReport({ ...values, customTools: await loadCustomTools(values.customTools) });
  if (output === "json") printJson(report);
  else print([...(output === "text" ? byToolset(report) : []), summary(report)].join("\n\n"));
}

function byToolset({ tools, enabled_toolsets }: ScopeReport): string[] {
  const width = Math.max(...tools.map(({ name }) => name.length));
  return enabled_toolsets.map((toolset) => {
    const lines = tools
      .filter((tool) => tool.toolset === toolset)
      .map(({ name, read_only, required_scopes, needs_all_scopes }) => {
        const scopes = required_scopes.join(needs_all_scopes ? " and " : " or ") || "no scope";
        return `  ${name.padEnd(width)}  ${read_only ? "reads " : "writes"}  ${scopes}`;
      });
    return [toolset || "your own", ...lines].join("\n");
  });
}

function summary({ unique_scopes: scopes }: ScopeReport): string {
  if (scopes.length === 0) return "These tools need no scope.";
  return ["A classic token needs these scopes:", ...scopes.map((scope) => `  ${scope}`)].join("\n");
}
