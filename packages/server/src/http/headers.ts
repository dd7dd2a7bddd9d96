import { CONFIRM_LEVELS, type Settings } from "../settings.ts";
import type { Narrowing } from "../view.ts";
import type { Route } from "./route.ts";

/** Any other word means yes, so a misspelling errs on the safe side. */
const NO = ["", "false", "0", "no", "off", "n", "f"];

/** Throws for a header that cannot be understood. */
export function narrowingOf({ headers, url }: Request, route: Route): Narrowing {
  const list = (name: string): string[] | undefined => listIn(headers.get(name));
  const isOn = (name: string): boolean => !NO.includes(headers.get(name)?.toLowerCase() ?? "");
  const repos = list("x-mcp-repos");
  // An unset variable in a host's configuration must not lift the limit.
  if (repos?.length === 0) throw new Error("X-MCP-Repos names no repository.");
  return {
    toolsets: route.toolset === undefined ? list("x-mcp-toolsets") : [route.toolset],
    tools: list("x-mcp-tools"),
    excludeTools: list("x-mcp-exclude-tools"),
    features: list("x-mcp-features") ?? listIn(new URL(url).searchParams.getAll("features").join()),
    insiders: route.insiders || isOn("x-mcp-insiders"),
    readOnly: route.readOnly || isOn("x-mcp-readonly"),
    lockdown: isOn("x-mcp-lockdown"),
    repos,
    confirm: levelIn(headers.get("x-mcp-confirm")),
  };
}

function listIn(text: string | null): string[] | undefined {
  return text?.split(/[\s,]+/).filter(Boolean);
}

function levelIn(text: string | null): Settings["confirm"] | undefined {
  const level = CONFIRM_LEVELS.find((known) => known === text?.toLowerCase());
  if (text !== null && !level) throw new Error(`X-MCP-Confirm must be one of ${CONFIRM_LEVELS.join(", ")}.`);
  return level;
}
