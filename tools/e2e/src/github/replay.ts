import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { z } from "zod";

const Recording = z.object({
  method: z.string().toUpperCase(),
  /** With its query, and without `/api/v3`. */
  path: z.string(),
  /** The request's. */
  body: z.unknown().optional(),
  status: z.number().default(200),
  headers: z.record(z.string(), z.coerce.string()).default({}),
  response: z.unknown(),
  /** Then `response` is hexadecimal. */
  responseIsBinary: z.boolean().default(false),
});
export type Recording = z.output<typeof Recording>;

export interface Replay {
  /** For `resolveHost` or `--gh-host`. */
  url: string;
  /** What was asked, in order; `recording` is missing where none matched and the answer was a 404. */
  requests: { method: string; path: string; body: unknown; authorized: boolean; recording?: Recording }[];
  close: () => Promise<void>;
}

/** The exchanges with github.com in one scenario of `@octokit/fixtures`, such as `paginate-issues`. */
export function recorded(scenario: string): Recording[] {
  const file = `@octokit/fixtures/scenarios/api.github.com/${scenario}/normalized-fixture.json`;
  return z.array(Recording).parse(createRequire(import.meta.url)(file));
}

/**
 * Serves recordings on loopback, laid out as an Enterprise Server. A request matches by method, path and `page`, since
 * tools add filters of their own. Several matches are given in turn, and the last one is repeated.
 *
 * @example replay([...recorded("errors"), { method: "GET", path: "/user", response: { login: "maintainer" } }])
 */
export async function replay(exchanges: z.input<typeof Recording>[]): Promise<Replay> {
  const recordings = z.array(Recording).parse(exchanges);
  const requests: Replay["requests"] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const method = request.method ?? "";
      const path = request.url?.replace(/^\/(?:api\/v3|codeload)/, "") ?? "";
      const matches = recordings.filter((one) => one.method === method && resourceOf(one.path) === resourceOf(path));
      const recording = matches.find((one) => !requests.some((past) => past.recording === one)) ?? matches.at(-1);
      const authorized = "authorization" in request.headers;
      requests.push({ method, path, body: body && JSON.parse(body), authorized, recording });
      if (recording) play(recording, response, url);
      else response.writeHead(404).end(JSON.stringify({ message: `No recording of ${method} ${path}` }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;
  return {
    url,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function resourceOf(pathAndQuery: string): string {
  const [path = "", query] = pathAndQuery.split("?");
  const page = new URLSearchParams(query).get("page") ?? "1";
  // Later pages were recorded through GitHub's links, which name the repository by id.
  return page === "1" ? path : `${path.replace(/^\/(?:repositories\/\d+|repos\/[^/]+\/[^/]+)/, "")} ${page}`;
}

function play(
  { status, headers, response: body, responseIsBinary }: Recording,
  response: ServerResponse,
  url: string,
): void {
  // The recorded length is that of the reply before its ids and names were normalised.
  const { "content-length": _length, ...kept } = headers;
  for (const [name, value] of Object.entries(kept)) {
    // Links and redirects must lead back here, never to GitHub.
    const local = value.replaceAll(
      /https:\/\/(\w+)\.github\.com/g,
      (_, host) => `${url}/${host === "api" ? "api/v3" : "codeload"}`,
    );
    response.setHeader(name, local);
  }
  response.writeHead(status);
  response.end(typeof body === "string" ? Buffer.from(body, responseIsBinary ? "hex" : "utf8") : JSON.stringify(body));
}
