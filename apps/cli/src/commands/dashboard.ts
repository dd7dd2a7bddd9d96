import { assets } from "@hubward/dashboard";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { isPortBusy, portBusy } from "../port.ts";
import { DASHBOARD, UNDOING } from "../options/record-tables.ts";
import { serverForUndo } from "../records/undo-server.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson, warn } from "../terminal.ts";

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const { store, port, json } = options(DASHBOARD);
  const journal = await lifetime.own(openStore(store));
  const [records, openServer] = [recordsIn(journal), serverForUndo(options(UNDOING), lifetime, { journal })];
  const atTerminal = process.stdout.isTTY;
  const { url } = await lifetime
    .own(serveDashboard({ records, assets, port, atTerminal, openServer }))
    .catch((error: unknown) => {
      throw isPortBusy(error) ? portBusy(port) : error;
    });
  if (json) printJson({ url });
  else print(`The dashboard is at ${url}\nThe address is a secret: keep it from agents. Ctrl+C stops it.`);
  if (!atTerminal) warn("This address was not printed on a terminal, so approving there needs a reviewer's key.");
  await lifetime.serve();
}
