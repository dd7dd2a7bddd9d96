import type { OpenServer } from "@hubward/proxy/dashboard";
import type { Store } from "@hubward/store";
import type { BuiltIn, Destination } from "../built-in.ts";
import { composeWith } from "../compose.ts";
import type { Lifetime } from "../lifetime.ts";
import type { ServerValues, SignInValues } from "../options/tables.ts";

/** No variable may let a write pass unasked here, or cut a preview that no model reads. */
const FIXED = {
  confirm: "all",
  elicitation: true,
  discovery: "toolsets",
  toolsets: ["all"],
  tools: undefined,
  maxResultBytes: 2 ** 24,
  rateLimit: 0,
  store: undefined,
} satisfies ServerValues;

/** The built-in server as the person running the dashboard, started at the first undo. */
export function serverForUndo(
  values: ServerValues & SignInValues,
  lifetime: Lifetime,
  options: { journal: Store; destination?: Destination },
): OpenServer {
  let starting: Promise<BuiltIn> | undefined;
  return async ({ name }) => {
    const { localCredentials, startBuiltIn } = await import("../built-in.ts");
    starting ??= startBuiltIn({ ...values, ...FIXED }, lifetime, {
      ...options,
      compose: composeWith(),
      everyTool: true,
    });
    const builtIn = await starting;
    const credentials = await localCredentials(builtIn, values);
    if (!credentials.token && !credentials.credential) {
      throw new Error(
        `The dashboard has no token for ${builtIn.host.name}, so it cannot undo. Run \`gh auth login\`, or start it with GITHUB_PERSONAL_ACCESS_TOKEN. For another host, add --gh-host.`,
      );
    }
    // An agent's key may have a reviewer's name, and must not own the reviewer's sets. No key's name has a colon.
    const id = name.includes(":") ? name : `reviewer:${name}`;
    return builtIn.server.serviceFor({ id, ...credentials });
  };
}
