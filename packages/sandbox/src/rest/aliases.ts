import { canRead } from "../world/access.ts";
import { findRenamed, findRepository, fullName, repositoriesOf } from "../world/repositories.ts";
import { onwardUrl, REST_ROOT } from "../world/urls.ts";
import type { World } from "../world/world.ts";
import { DOCUMENTATION_URL, type Reply } from "./reply.ts";
import type { Call } from "./route.ts";

const BY_ID = new RegExp(`^${REST_ROOT}/repositories/(\\d+)(?=/|$)`);
const BY_NAME = new RegExp(`^${REST_ROOT}/repos/([^/]+/[^/]+)(.*)`);

/** Every route of a repository is also served under `/repositories/ID`, where links and redirects lead. */
export function withRepositoryName(path: string, world: World): string {
  return path.replace(BY_ID, (_, id: string) => {
    const repository = repositoriesOf(world).find((candidate) => candidate.id === Number(id));
    return `${REST_ROOT}/repos/${repository ? fullName(repository) : "-/-"}`;
  });
}

/** The redirect for a request that names a repository by a name it no longer has. */
export function redirectIfRenamed(call: Call): Reply | undefined {
  const [, name, rest] = BY_NAME.exec(call.url.pathname) ?? [];
  if (name === undefined || findRepository(call.world, name)) return undefined;
  const repository = findRenamed(call.world, name);
  if (!repository || !canRead(call.viewer, repository)) return undefined;
  const url = onwardUrl(call, `/repositories/${repository.id}${rest}${call.url.search}`);
  return {
    status: call.method === "GET" ? 301 : 307,
    headers: { location: url },
    json: { message: "Moved Permanently", url, documentation_url: DOCUMENTATION_URL },
  };
}
