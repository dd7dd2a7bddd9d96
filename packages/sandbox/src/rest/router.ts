import type { Route } from "./route.ts";

/** Parameters that may hold slashes. GitHub's description marks them `x-multi-segment`. */
const MULTI_SEGMENT = new Set(["basehead", "branch", "commit_sha", "ref", "sha", "tag", "tree_sha"]);

export interface Match {
  route: Route;
  params: Record<string, string>;
}

export function createRouter(routes: Route[]): (method: string, path: string) => Match | undefined {
  // Where two templates fit, the one that spells more out wins: `/commits/{ref}/status` before `/commits/{ref}`.
  const literalLength = ({ template }: Route): number => template.replaceAll(/\{\w+\}/g, "").length;
  const compiled = routes
    .toSorted((a, b) => literalLength(b) - literalLength(a))
    .map((route) => ({ route, pattern: compile(route) }));

  return (method, path) => {
    for (const { route, pattern } of compiled) {
      const match = route.method === method ? pattern.exec(path) : null;
      if (!match) continue;
      const params = decode(match.groups ?? {});
      return params && { route, params };
    }
    return undefined;
  };
}

function compile({ mount, template }: Route): RegExp {
  if (template === "/") return new RegExp(`^${mount}/?$`);
  const source = template.replaceAll(/\/\{(\w+)\}/g, (_, name: string) =>
    name === "path" ? "(?:/(?<path>.*))?" : `/(?<${name}>${MULTI_SEGMENT.has(name) ? ".+" : "[^/]+"})`,
  );
  return new RegExp(`^${mount}${source}$`);
}

function decode(groups: Record<string, string | undefined>): Record<string, string> | undefined {
  try {
    return Object.fromEntries(Object.entries(groups).map(([name, value]) => [name, decodeURIComponent(value ?? "")]));
  } catch {
    return undefined;
  }
}
