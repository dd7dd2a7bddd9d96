import type { Host } from "./host.ts";
import { encodePathParameter } from "./path.ts";
import { type Query, READING_POST, type WriteRoute } from "./routes.ts";

/** One thing to ask of GitHub, however many attempts and redirects it takes. */
export interface Request {
  /** Names it in messages, such as `GET /repos/acme/app`. */
  label: string;
  /**
   * A download is a read that may leave the API and whose body is not held in memory. A link stops where a download
   * would leave.
   */
  kind: "read" | "download" | "link" | "write";
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

type WriteQueries = { [R in WriteRoute as [keyof Query<R>] extends [never] ? never : R]: (keyof Query<R>)[] };

/** The few writes with query parameters; the compiler holds this to GitHub's description. All else is body. */
const WRITE_QUERIES: Record<string, string[]> = {
  "DELETE /repos/{owner}/{repo}/actions/caches": ["key", "ref"],
  "DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}": ["confirm_delete"],
  "POST /orgs/{org}/attestations/bulk-list": ["per_page", "before", "after"],
  "POST /users/{username}/attestations/bulk-list": ["per_page", "before", "after"],
  "POST /orgs/{org}/packages/{package_type}/{package_name}/restore": ["token"],
  "POST /user/packages/{package_type}/{package_name}/restore": ["token"],
  "POST /users/{username}/packages/{package_type}/{package_name}/restore": ["token"],
} satisfies WriteQueries;

/** Sorts `params` into the path, query and JSON body of `route`. */
export function restRequest(
  host: Host,
  route: string,
  params: object,
  accept = "application/vnd.github+json",
): Request {
  const [method = "", template = ""] = route.split(" ");
  const isGet = method === "GET";
  const unplaced = new Map<string, unknown>(Object.entries(params).filter(([, value]) => value !== undefined));

  const path = template.replaceAll(/\{(\w+)\}/g, (_, name: string) => {
    const value = unplaced.get(name);
    unplaced.delete(name);
    const isRootFolder = isGet && name === "path" && value === "";
    return isRootFolder ? "" : encodePathParameter(name, value);
  });

  const query = new URLSearchParams();
  for (const [name, value] of unplaced) {
    if (!isGet && !WRITE_QUERIES[route]?.includes(name)) continue;
    if (value !== null) query.set(name, queryValue(value));
    unplaced.delete(name);
  }

  return {
    label: `${method} ${path}`,
    kind: isGet || route === READING_POST ? "read" : "write",
    method,
    url: new URL(`${host.rest}${path}${query.size > 0 ? `?${query.toString()}` : ""}`),
    headers: { accept },
    body: unplaced.size > 0 ? JSON.stringify(Object.fromEntries(unplaced)) : undefined,
  };
}

/** GitHub takes a list as one comma-separated value. */
function queryValue(value: unknown): string {
  return Array.isArray(value) ? value.join(",") : String(value);
}
