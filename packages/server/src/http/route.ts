import { toolsets } from "@hubward/core/internal";

/** What a path asks for. */
export interface Route {
  toolset?: string;
  readOnly: boolean;
  insiders: boolean;
}

const ROUTE = /^(?:\/x\/(?<toolset>[^/]+))?(?<readOnly>\/readonly)?(?<insiders>\/insiders)?\/?$/;

/** Nothing for any other path, so that a mistyped `/read-only` is never served with more than was meant. */
export function routeOf(path: string, basePath: string): Route | undefined {
  const parts = [basePath, `${basePath}/mcp`, "/mcp", ""]
    .map((prefix) => path.startsWith(prefix) && ROUTE.exec(path.slice(prefix.length))?.groups)
    .find(Boolean);
  if (!parts) return undefined;
  const { toolset, readOnly, insiders } = parts;
  if (toolset !== undefined && !["all", "default", ...Object.keys(toolsets)].includes(toolset)) return undefined;
  return { toolset, readOnly: readOnly !== undefined, insiders: insiders !== undefined };
}
