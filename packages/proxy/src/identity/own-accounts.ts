import type { PolicyProxy } from "../proxy.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import type { Accounts } from "./accounts.ts";
import { isPerson } from "./person.ts";

/** `proxy`, with each person acting on `host` as themselves or not at all. `page` is where they link an account. */
export function withOwnAccounts(proxy: PolicyProxy, accounts: Accounts, page: URL, host: string): PolicyProxy {
  const unlinked = {
    code: "unauthenticated",
    message: `You have not linked a GitHub account to this gateway. Link one at ${page.href}`,
    hint: "Nothing was sent. Give the user that address to open in a browser, and call again when they have done so.",
  } as const;
  const unrenewed = {
    code: "unavailable",
    message: "The gateway could not get your GitHub token.",
    hint: "Nothing was sent. Call again shortly, and tell the user if it keeps failing.",
  } as const;

  const credentialOf = (name: string): Promise<Pick<ProxyCaller, "credential" | "lacksCredential">> =>
    accounts.findToken(name).then(
      (credential) => (credential === undefined ? { lacksCredential: unlinked } : { credential }),
      () => ({ lacksCredential: unrenewed }),
    );
  return {
    ...proxy,
    serviceFor: async (caller) =>
      proxy.serviceFor(
        isPerson(caller.name) ? { ...caller, credentialHost: host, ...(await credentialOf(caller.name)) } : caller,
      ),
  };
}
