import { namesIn, restrictionMeant, unquote } from "@hubward/core/internal";
import { CONFIRM_LEVELS, type Settings } from "../settings.ts";
import type { Narrowing } from "../view.ts";
import type { Route } from "./route.ts";

/** Any other word means yes, so a misspelling errs on the safe side. */
const NO = ["", "false", "0", "no", "off", "n", "f"];

const RESTRICTING = {
  toolsets: "X-MCP-Toolsets",
  tools: "X-MCP-Tools",
  excludeTools: "X-MCP-Exclude-Tools",
  readOnly: "X-MCP-Readonly",
  lockdown: "X-MCP-Lockdown",
  repos: "X-MCP-Repos",
  confirm: "X-MCP-Confirm",
};

const OUR_PREFIX = /^(?:x[-_])?(?:mcp|hubward)[-_]/;

/** Throws for a header that cannot be understood. */
export function narrowingOf({ headers, url }: Request, route: Route): Narrowing {
  const { searchParams } = new URL(url);
  refuseMisnamed(headers, searchParams);
  const text = (name: string): string => unquote(headers.get(name) ?? "");
  const list = (name: string): string[] | undefined => (text(name) ? namesIn(text(name)) : undefined);
  const isOn = (name: string): boolean => !NO.includes(text(name).toLowerCase());
  return {
    toolsets: route.toolset === undefined ? list(RESTRICTING.toolsets) : [route.toolset],
    tools: list(RESTRICTING.tools),
    excludeTools: list(RESTRICTING.excludeTools),
    features: namesIn(headers.get("x-mcp-features") ?? searchParams.getAll("features")),
    insiders: route.insiders || isOn("x-mcp-insiders"),
    readOnly: route.readOnly || isOn(RESTRICTING.readOnly),
    lockdown: isOn(RESTRICTING.lockdown),
    // An unset variable in a host's configuration must not lift these limits, so an empty one is refused.
    repos: headers.has(RESTRICTING.repos) ? namesIn(text(RESTRICTING.repos)) : undefined,
    confirm: headers.has(RESTRICTING.confirm) ? levelIn(text(RESTRICTING.confirm)) : undefined,
  };
}

/** `X-MCP-Read-Only` and `?readonly=true` would otherwise be served with every write. */
function refuseMisnamed(headers: Headers, query: URLSearchParams): void {
  for (const name of headers.keys()) {
    const meant = OUR_PREFIX.test(name) && headerMeant(name);
    if (meant && meant.toLowerCase() !== name)
      throw new Error(`The header ${name} is not read. Did you mean ${meant}?`);
  }
  for (const name of query.keys()) {
    const meant = headerMeant(name);
    if (meant) throw new Error(`${name} is not read from the URL. Send the header ${meant}.`);
  }
}

function headerMeant(name: string): string | undefined {
  const meant = restrictionMeant(name.toLowerCase().replace(OUR_PREFIX, ""));
  return Object.entries(RESTRICTING).find(([option]) => option === meant)?.[1];
}

function levelIn(text: string): Settings["confirm"] {
  const level = CONFIRM_LEVELS.find((known) => known === text.toLowerCase());
  if (!level) throw new Error(`X-MCP-Confirm must be one of ${CONFIRM_LEVELS.join(", ")}.`);
  return level;
}
