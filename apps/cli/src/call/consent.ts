import type { JsonObject } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import { parametersOf } from "./parameters.ts";

export interface Consent {
  dryRun?: boolean;
  yes?: boolean;
}

/** The `confirm` argument that `--dry-run` or `--yes` stands for. A dry run outranks everything else. */
export function consentFor(tool: Tool, given: JsonObject, { dryRun, yes }: Consent): { confirm?: boolean } {
  const takesConfirm = parametersOf(tool).some(({ name, types }) => name === "confirm" && types.includes("boolean"));
  if (takesConfirm) return dryRun ? { confirm: false } : yes && given.confirm === undefined ? { confirm: true } : {};
  if (dryRun && !tool.annotations?.readOnlyHint) {
    throw new Error(
      `${tool.name} has no \`confirm\` argument, so its server would write even on a dry run. Nothing was sent.`,
    );
  }
  return {};
}
