import { type Records, recordsIn } from "@hubward/proxy";
import { createGatewayDashboard, type GatewayDashboard } from "@hubward/proxy/dashboard";
import { memoryStore, type Store } from "@hubward/store";
import { type Issuer, startIssuer } from "../harness/issuer.ts";

/** No request goes there: each is handed to a replica, as a TLS terminator would. */
export const PAGE = "https://gateway.example/dashboard/";

export interface Desk extends Records {
  issuer: Issuer;
  replicas: GatewayDashboard[];
  log: string[];
  newBrowser: () => Browser;
}

/** Keeps cookies, and meets another replica with each request. */
export interface Browser {
  cookies: Map<string, string>;
  send: (
    method: string,
    path: string,
    options?: { body?: object; headers?: Record<string, string> },
  ) => Promise<Response>;
  /** Goes to the issuer, and returns where it sends `account` back to. */
  visitIssuer: (account: string, to?: string) => Promise<URL>;
  signIn: (account: string, to?: string) => Promise<Response>;
}

/** Two replicas of a gateway's dashboard on one store, and a real issuer. */
export async function startDesk(store: Store = memoryStore()): Promise<Desk> {
  const issuer = await startIssuer({ redirectUris: [`${PAGE}callback`] });
  const log: string[] = [];
  const replicas = [1, 2].map(() =>
    createGatewayDashboard({
      records: recordsIn(store),
      assets: { "index.html": { type: "text/html", text: "<title>Hubward</title>" } },
      page: new URL(PAGE),
      oidc: { issuer: issuer.url, clientId: issuer.dashboard.id, clientSecret: issuer.dashboard.secret },
      reviewerGroups: ["reviewers"],
      operatorGroups: ["operators"],
      openServer: () => Promise.reject(new Error("There is no server.")),
      log: (line) => log.push(line),
    }),
  );
  let turn = 0;

  function newBrowser(): Browser {
    const cookies = new Map<string, string>();
    const send: Browser["send"] = async (method, path, { body, headers } = {}) => {
      const { origin, pathname, search } = new URL(path, PAGE);
      const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
      const sent = { cookie, ...(method !== "GET" && { origin }), ...headers };
      const request = { method, headers: sent, body: body && JSON.stringify(body) };
      const response = await replicas[(turn += 1) % 2]?.routes.request(pathname + search, request);
      if (!response) throw new Error("There is no replica.");
      for (const line of response.headers.getSetCookie()) {
        const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
        if (value) cookies.set(name, value);
        else cookies.delete(name);
      }
      return response;
    };
    async function visitIssuer(account: string, to = ""): Promise<URL> {
      const { headers } = await send("GET", `sign-in?to=${encodeURIComponent(to)}`);
      const location = headers.get("location") ?? "";
      if (!location.startsWith(issuer.url)) throw new Error(`The sign-in has led to ${location}.`);
      return issuer.signIn(location, account);
    }
    return {
      cookies,
      send,
      visitIssuer,
      signIn: async (account, to) => send("GET", (await visitIssuer(account, to)).href),
    };
  }

  return { ...recordsIn(store), issuer, replicas, log, newBrowser };
}
