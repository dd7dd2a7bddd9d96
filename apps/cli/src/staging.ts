import { localUser } from "@hubward/core/internal";
import type { ServerOptions } from "@hubward/server";
import type { Values } from "./options/table.ts";
import type { ServerValues, STAGE } from "./options/tables.ts";
import type { Wrapped } from "./wrapped.ts";

export const FOR_ONE_AGENT = "--stage and HUBWARD_STAGE are for one agent on stdio, and cannot be served over HTTP.";

/** The `compose` that stages, if that is asked for. `findHost` is for a server other than the built-in one. */
export async function openStaging(
  values: ServerValues & Values<typeof STAGE>,
  findHost?: () => Promise<string>,
): Promise<ServerOptions["compose"]> {
  if (values.stage === undefined) return undefined;
  if (values.readOnly) throw new Error("--read-only offers no write to stage. --stage sends none, so leave it out.");
  const [{ openStage }, { hostNameOf }] = await Promise.all([
    import("@hubward/compose/staging"),
    import("./built-in.ts"),
  ]);
  return openStage({ file: values.stage, host: findHost ? await findHost() : hostNameOf(values) });
}

export async function askForHost(open: Wrapped["open"]): Promise<string> {
  const { declaredHost } = await import("@hubward/proxy/authoring");
  const connection = await open({ name: localUser() });
  await connection.close();
  const host = declaredHost(connection);
  if (host === undefined)
    throw new Error("--stage needs a Hubward server, since only that can check a write without making it.");
  return host;
}
