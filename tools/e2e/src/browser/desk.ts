import type { JsonObject } from "@hubward/core/internal";
import { assets } from "@hubward/dashboard";
import { recordsIn } from "@hubward/proxy";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { memoryStore, type Store } from "@hubward/store";
import type { Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { guard, type Guarded } from "../harness/guard.ts";
import { APP, type Hub, useHub } from "../harness/hub.ts";
import { type Browsing, useBrowser } from "./harness.ts";

/** As `Desk`, but all in this process, which is far quicker to start. */
export interface QuickDesk extends Pick<Guarded, "keys" | "approvals" | "audit" | "marks" | "file" | "join"> {
  page: Page;
  store: Store;
  dashboard: string;
  /** Stops the dashboard, and gives a way to start it again on its port. */
  stop: () => Promise<() => Promise<string>>;
  see: (text: string | RegExp) => Promise<void>;
  call: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  /** The row of a call in the queue. */
  row: (id: string) => Locator;
  group: (name: string) => Locator;
}

interface Desks extends Pick<Browsing, "open"> {
  hub: Hub;
  /** `route` is what follows the `#`. */
  sitDown: (policy: string, route?: string) => Promise<QuickDesk>;
}

/** Await this at the top of a test file. */
export async function useDesks(): Promise<Desks> {
  const { open } = useBrowser();
  const hub = await useHub({ toolsets: ["default", "gists"] });

  async function sitDown(policy: string, route = ""): Promise<QuickDesk> {
    const store = memoryStore();
    const agent = await guard(hub.service(), policy, { store, server: "github" });
    const serve = (port?: number): ReturnType<typeof serveDashboard> =>
      serveDashboard({ records: recordsIn(store), assets, atTerminal: true, port });
    let serving: Awaited<ReturnType<typeof serve>> | undefined = await serve();
    onTestFinished(() => serving?.close());
    const { url } = serving;
    const page = await open(`${url}#${route}`);
    return {
      ...agent,
      page,
      store,
      dashboard: url,
      async stop() {
        await serving?.close();
        serving = undefined;
        return async () => (serving = await serve(Number(new URL(url).port))).url;
      },
      see: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      call: async (tool, args) => (await agent.attempt(tool, { ...APP, ...args })).value,
      row: (id) => page.locator(`aside a[href$="${id}"]`),
      group: (name) => page.getByRole("group", { name, exact: true }),
    };
  }

  return { hub, open, sitDown };
}
