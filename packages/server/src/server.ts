import { type Tool, toWire } from "@hubward/core";
import { createGitHub } from "@hubward/github";
import { type Service, type Tool as ListedTool, UnknownTool } from "@hubward/mcp";
import { memoryStore } from "@hubward/store";
import type { Caller } from "./call/call.ts";
import type { Desk } from "./desk.ts";
import { behindSearch } from "./discovery/search.ts";
import { instructionsFor } from "./instructions.ts";
import { libraryFor } from "./library/library.ts";
import { offeredTools, selectionWarnings } from "./offer.ts";
import { type ServerOptions, settingsOf } from "./settings.ts";

export interface Server {
  /** The server as one caller sees it. Cheap enough to make for every request. */
  serviceFor(caller: Caller): Service;
  close(): Promise<void>;
}

export function createServer(options: ServerOptions): Server {
  const { host, version, store = memoryStore() } = options;
  const settings = settingsOf(options);
  const offered = offeredTools(options);
  for (const warning of selectionWarnings(options)) settings.log(warning);

  const github = createGitHub({ host, userAgent: `hubward/${version}` });
  const instructions = instructionsFor(options, settings, [...offered.values()]);
  const listed = [...offered.values()].map((tool) => listing(tool, settings.outputSchemas));

  const offer = { tools: offered, excluded: options.excludeTools ?? [] };

  return {
    serviceFor(caller) {
      const desk: Desk = {
        offer,
        open: (tool, request) => ({ tool, request, caller, settings, host, github, store, offer }),
      };
      const direct: Pick<Service, "listTools" | "callTool"> = {
        listTools: () => listed,
        async callTool(request) {
          const tool = offered.get(request.name);
          if (!tool) throw new UnknownTool(`This server offers no tool called ${request.name}.`);
          // Hosts wait for the tool list at every start, so the handlers load with the first call instead.
          const { serve } = await import("./call/path.ts");
          return serve(await desk.open(tool, request));
        },
      };
      return {
        info: { name: "hubward", title: "Hubward", version },
        instructions,
        ...(options.discovery === "search" ? behindSearch(direct, desk, settings.outputSchemas) : direct),
        ...libraryFor(desk),
      };
    },
    close: () => github.close(),
  };
}

function listing(tool: Tool, outputSchemas: boolean): ListedTool {
  const { outputSchema, ...rest } = toWire(tool);
  return outputSchemas ? { ...rest, outputSchema } : rest;
}
