import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Failure } from "@hubward/core/internal";
import { type Client, exchange, type Flow, OAuthRefusal } from "./grant.ts";

export interface BrowserOptions {
  /** Where GitHub's redirect is awaited; 0 takes any free port. */
  port: number;
  /** 127.0.0.1 by default. */
  address?: string;
  /** Shows the page. The user is given its address in any case. */
  open?(url: string): void;
}

/** The authorization-code flow with PKCE (RFC 7636). */
export async function startBrowserFlow(client: Client, browser: BrowserOptions, signal: AbortSignal): Promise<Flow> {
  const state = randomBytes(32).toString("base64url");
  const code_verifier = randomBytes(32).toString("base64url");
  const server = createServer();
  const redirect_uri = `http://localhost:${await listen(server, browser)}/callback`;
  const query = new URLSearchParams({
    client_id: client.clientId,
    response_type: "code",
    redirect_uri,
    scope: client.scopes.join(" "),
    state,
    code_challenge: hash("sha256", code_verifier, "base64url"),
    code_challenge_method: "S256",
  });
  const url = `${client.github.host.web}/login/oauth/authorize?${query.toString()}`;
  const grant = codeFrom(server, state, signal)
    .finally(() => server.close())
    .then((code) => exchange(client, { grant_type: "authorization_code", code, code_verifier, redirect_uri }));
  browser.open?.(url);
  return { url, grant };
}

async function listen(server: Server, { port, address = "127.0.0.1" }: BrowserOptions): Promise<number> {
  await once(server.listen(port, address), "listening").catch(() => {
    throw new Failure("unauthenticated", `The login cannot start: port ${port} is in use or not allowed.`, {
      hint: "The operator should free it, or change --oauth-callback-port.",
    });
  });
  const bound = server.address();
  return bound && typeof bound === "object" ? bound.port : port;
}

/** A request without our `state` is not GitHub's redirect, so it neither ends the login nor takes part in it. */
function codeFrom(server: Server, state: string, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    server.on("request", (request, response) => {
      const answer = (status: number, text: string): void =>
        void response.writeHead(status, { "content-type": "text/plain; charset=utf-8", connection: "close" }).end(text);
      const url = URL.parse(request.url ?? "", "http://localhost");
      if (url?.pathname !== "/callback" || url.searchParams.get("state") !== state) {
        return answer(400, "This is not the login that Hubward is waiting for.");
      }
      const code = url.searchParams.get("code");
      if (code) resolve(code);
      else reject(new OAuthRefusal(url.searchParams.get("error") ?? "no code"));
      answer(200, `${code ? "Hubward has GitHub's answer" : "Hubward was not authorized"}. You can close this page.`);
    });
  });
}
