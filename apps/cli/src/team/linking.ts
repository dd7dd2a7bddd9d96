import { createGitHub, resolveHost } from "@hubward/github";
import { webFlow } from "@hubward/github/sign-in";
import type { PolicyProxy } from "@hubward/proxy";
import { Accounts, type AccountsOptions, addressAt, linkRoutes, withOwnAccounts } from "@hubward/proxy/identity";
import type { Store } from "@hubward/store";
import type { Hono } from "hono";
import type { TEAM_DASHBOARD } from "../options/dashboard-tables.ts";
import type { LINKING, OIDC } from "../options/identity-tables.ts";
import type { Values } from "../options/table.ts";
import { version } from "../version.ts";
import type { WrappingValues } from "../wrapped.ts";
import { oidcClientOf } from "./people.ts";

export interface Linking {
  /** The proxy, with each person's own GitHub token. */
  proxy: PolicyProxy;
  routes: Hono;
  close(): Promise<void>;
}

interface Gateway {
  proxy: PolicyProxy;
  store: Store;
  log: (line: string) => void;
}

const MIN_KEY_LENGTH = 32;

/** Has people link their own GitHub accounts, if the options say so. It throws for settings under which nobody could. */
export function createLinking(
  values: WrappingValues & Values<typeof OIDC & typeof LINKING & typeof TEAM_DASHBOARD>,
  { proxy, store, log }: Gateway,
): Linking | undefined {
  const { publicUrl, linkClientId: clientId } = values;
  if (clientId === undefined) return undefined;
  const oidc = oidcClientOf(values);
  const clientSecret = process.env.HUBWARD_LINK_CLIENT_SECRET?.trim();
  const [key = "", ...olderKeys] = (process.env.HUBWARD_LINK_KEY ?? "").trim().split(/\s+/);
  if (!publicUrl || !oidc)
    throw new Error(
      "--link-client-id needs --oidc-issuer, --oidc-client-id and --public-url, since people link in a browser.",
    );
  if (!clientSecret) throw new Error("--link-client-id needs the app's secret in HUBWARD_LINK_CLIENT_SECRET.");
  if ([key, ...olderKeys].some(({ length }) => length < MIN_KEY_LENGTH))
    throw new Error(
      `--link-client-id needs a key of at least ${MIN_KEY_LENGTH} characters in HUBWARD_LINK_KEY. To make one: openssl rand -base64 32`,
    );
  if (values.sandbox)
    throw new Error("To try linking, run `hubward sandbox` and give its URL in --gh-host, without --sandbox.");

  const github = createGitHub({ host: resolveHost(values.ghHost), userAgent: `hubward/${version}` });
  const shared: Omit<AccountsOptions, "store"> = {
    app: webFlow(github, { clientId, clientSecret }),
    secrets: [key, ...olderKeys],
    log,
  };
  const accounts = new Accounts({ ...shared, store });
  const page = new URL(addressAt(publicUrl, "/github/"));
  const revoking = accounts.watchUnlinked();
  return {
    proxy: withOwnAccounts(proxy, accounts, { host: github.host.name, page, version, log }),
    routes: linkRoutes({ ...shared, accounts, oidc, page }),
    close: () => revoking.close().then(() => github.close()),
  };
}
