/** Lets a page read `response`. Only for an origin that the guard has let through. */
export function withCors({ headers }: Request, response: Response): Response {
  const origin = headers.get("origin");
  if (origin === null) return response;
  const shared = new Response(response.body, response);
  shared.headers.set("Access-Control-Allow-Origin", origin);
  shared.headers.set("Access-Control-Expose-Headers", "Mcp-Session-Id, WWW-Authenticate");
  shared.headers.append("Vary", "Origin");
  return shared;
}

/** A browser asks this without credentials. Headers are allowed as asked, since `Mcp-Param-*` has no fixed names. */
export function preflight({ headers }: Request): Response {
  return new Response(null, {
    headers: {
      "Access-Control-Allow-Methods": "GET, POST, DELETE",
      "Access-Control-Allow-Headers": headers.get("access-control-request-headers") ?? "",
      "Access-Control-Max-Age": "600",
    },
  });
}
