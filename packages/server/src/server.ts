import type { Owner } from "@hubward/changes";
import { withBatches } from "@hubward/changes/batches";
import type { Tool } from "@hubward/core";
import { CHANGES_CAPABILITY, type NamedCall } from "@hubward/core/internal";
import { createGitHub, type GitHub } from "@hubward/github";
import { type Service, UnknownTool } from "@hubward/mcp";
import { memoryValues } from "@hubward/store/values";
import { LRUCache } from "lru-cache";
import type { Caller } from "./call/call.ts";
import { LazyJournal } from "./call/journal.ts";
import { undoneBy } from "./call/offer.ts";
import { BatchReads } from "./call/batch-reads.ts";
import { Snapshots } from "./call/snapshots.ts";
import { forCalls } from "./call/store.ts";
import type { CodeCache } from "./code/cache.ts";
import { knownTools } from "./custom/known.ts";
import type { CallerContext } from "./caller-context.ts";
import { behindScripts } from "./discovery/script.ts";
import { behindSearch, wrappedTool } from "./discovery/search.ts";
import { instructionsFor } from "./instructions.ts";
import { keeperFor } from "./keeper.ts";
import { libraryFor } from "./library/library.ts";
import { lister } from "./listing.ts";
import { selectionWarnings, whereToFind } from "./selection.ts";
import type { ServerOptions } from "./settings.ts";
import { identityIn } from "./texts.ts";
import { TokenScopes } from "./token-scopes.ts";
import { type Narrowing, type View, viewOf } from "./view.ts";

const MAX_VIEWS = 100;
/** What stands in the list for all tools, by the mode of discovery. */
const FRONTS: Partial<Record<string, typeof behindSearch>> = { search: behindSearch, script: behindScripts };

export interface Server {
  readonly info: Required<Service["info"]>;
  readonly github: GitHub;
  /** The server as one caller sees it. Cheap enough to make for every request. Throws if `narrowing` is malformed. */
  serviceFor(caller: Caller, narrowing?: Narrowing): Service;
  /** The tool on offer that `call` would run, directly or inside a wrapper of `--discovery=search`. */
  toolCalledBy(call: NamedCall, narrowing?: Narrowing): Tool | undefined;
  /** Nothing if the token has no scopes, or GitHub does not say in time. */
  scopesOf(token: string): Promise<string[] | undefined>;
  close(): Promise<void>;
}

export function createServer(options: ServerOptions): Server {
  const { host, version, texts = {} } = options;
  const known = knownTools(options.customTools);
  const whole = viewOf(options);
  for (const warning of selectionWarnings(options)) whole.settings.log(warning);

  const store = forCalls(options.store ?? memoryValues(), whole.settings.log);
  const localReads = memoryValues();
  const journal = new LazyJournal(options.journal ?? options.store, whole.settings.log, options.journalDays);
  const snapshots = new Snapshots();
  const batchReads = new BatchReads();
  let codeCache: Promise<CodeCache> | undefined;
  const openCache = (): Promise<CodeCache> =>
    (codeCache ??= import("./code/cache.ts").then((loaded) => new loaded.CodeCache()));
  const info = { ...identityIn(texts), version };
  const { staging } = whole.settings;
  const client = createGitHub({ ...options.patience, host, userAgent: `hubward/${version}` });
  const github = staging ? withoutWriter(client) : client;
  const scopes = new TokenScopes(github);
  const listing = lister(texts, whole.settings.outputSchemas);
  // Over HTTP every request asks for a view, and nearly all ask for one of a few.
  const views = new LRUCache<string, View, Narrowing>({
    max: MAX_VIEWS,
    memoMethod: (_key, _old, { context: narrowing }) => viewOf(options, narrowing),
  });
  const viewFor = (narrowing?: Narrowing): View =>
    narrowing ? views.memo(JSON.stringify(narrowing), { context: narrowing }) : whole;

  return {
    info,
    github,
    serviceFor(caller, narrowing) {
      const { settings, offer } = viewFor(narrowing);
      const tools = [...offer.tools.values()];
      const listedTools = async (): Promise<Tool[]> =>
        options.hideByScope && !staging ? scopes.usable(caller, tools) : tools;
      const reads = caller.isRemote ? store : localReads;
      const owner = (): Owner => ({ keeper: "server", server: host.name, caller: caller.id });
      const findTool: CallerContext["findTool"] = async (request, undoes) => {
        let tool = offer.tools.get(request.name);
        if (!tool && undoes !== undefined) {
          const { findInverseTool } = await import("./call/inverse-tool.ts");
          tool = await findInverseTool(request, undoes, { offer, journal: await journal.open(), owner: owner() });
        }
        if (tool && !tool.composed) return tool;
        throw new UnknownTool(request.name, whereToFind(request.name, offer, options.readOnly || narrowing?.readOnly));
      };
      const context: CallerContext = {
        offer,
        settings,
        listedTools,
        journal,
        owner,
        findTool,
        incoming: (tool, request) => ({
          tool,
          request,
          caller,
          settings,
          host,
          github,
          store,
          reads,
          journal,
          snapshots,
          batchReads,
          openCache,
          offer,
          listedTools,
        }),
      };
      const direct: Pick<Service, "listTools" | "callTool"> = {
        listTools: async () => (await listedTools()).map(listing),
        async callTool(request) {
          const tool = await findTool(request, undoneBy(request));
          // Hosts wait for the tool list at every start, so the handlers load with the first call instead.
          const { serve } = await import("./call/path.ts");
          return serve(context.incoming(tool, request));
        },
      };
      const service: Service = {
        info,
        extensions: { [CHANGES_CAPABILITY.name]: { version: CHANGES_CAPABILITY.version, host: host.name } },
        instructions: options.disableInstructions ? undefined : instructionsFor(options, settings, offer),
        ...(FRONTS[options.discovery ?? "toolsets"]?.(direct, context, known) ?? direct),
        ...libraryFor(context),
      };
      const keeper = keeperFor(context);
      const batching = withBatches(service, keeper);
      return options.compose?.(batching, keeper) ?? batching;
    },
    toolCalledBy(call, narrowing) {
      const { offer } = viewFor(narrowing);
      return options.discovery === "search" ? wrappedTool(call, offer) : offer.tools.get(call.name);
    },
    scopesOf: (token) => scopes.of(token),
    async close() {
      await github.close();
      (await codeCache)?.close();
      await journal.close();
    },
  };
}

function withoutWriter(github: GitHub): GitHub {
  return {
    ...github,
    writer() {
      throw new Error("A server that stages has no client that writes.");
    },
  };
}
