import { resolve } from "node:path";
import type { Compose, Keeper } from "@hubward/changes";
import { unwrapped } from "@hubward/changes/batches";
import { type Catalogue, catalogue } from "@hubward/core";
import { isIdentifier, isObject, mapValues, META, toolsDeclaredBy } from "@hubward/core/internal";
import type { Service, Tool, ToolCall } from "@hubward/mcp";
import { compose } from "../compose.ts";
import { StagedFile } from "./file.ts";
import { Stage } from "./stage.ts";

export interface StageOptions {
  file: string;
  /** The GitHub that the writes are for. */
  host: string;
}

const INSTRUCTIONS =
  'Writes are staged here: each is checked and saved for a later job, and answers `reason: "staged"`. That is success, so do not repeat it or ask for consent. Reads do not show staged writes. Pass on the references in its answer, such as {{hubward:s1.number}}, wherever an identifier is wanted.';

/**
 * Gives a `compose` that adds every write to a file in place of sending it. It makes the file, or goes on with the one
 * that is there, and rejects if that is damaged or for another host.
 */
export async function openStage({ file: path, host }: StageOptions): Promise<Compose> {
  const file = new StagedFile(resolve(path), host);
  await file.load();
  const stage = new Stage(file);
  return Object.assign((service: Service, keeper: Keeper) => staging(service, keeper, stage), { stages: true });
}

function staging(plain: Service, keeper: Keeper, stage: Stage): Service {
  const service = compose(plain, keeper);
  const { instructions } = service;
  // It comes first, since some hosts cut the instructions short. A server behind a proxy may have said it already.
  const isUntold = instructions !== undefined && !instructions.includes(INSTRUCTIONS);
  return {
    ...service,
    instructions: isUntold ? `${INSTRUCTIONS}\n${instructions}` : instructions,
    async listTools(host) {
      const tools = await service.listTools(host);
      return tools.filter(({ name }) => name !== "undo_changes" && name !== "resume_approval").map(takingReferences);
    },
    async callTool(request) {
      const known = await findKnown(request, keeper);
      const call = { ...request, ...unwrapped(request, known) };
      const relay = request.meta?.[META.relay];
      const isProxysOwn = isObject(relay) && relay.isForReview === true;
      const tool = known.get(call.name);
      if (!tool || tool.effect === "read" || isProxysOwn) return service.callTool(request);
      return (await stage.serve(tool, call, keeper)) ?? plain.callTool(request);
    },
  };
}

/** The tools among which that of `request` is, if it can be staged. */
async function findKnown(request: ToolCall, keeper: Keeper): Promise<Catalogue> {
  if (catalogue.has((unwrapped(request) ?? request).name)) return catalogue;
  // A server that cannot be reached is reported by the call.
  const tools = await keeper.listTools(request).catch(() => []);
  // Only a Hubward server's write says which read settles it, and only such a write has a preview.
  return new Map(tools.filter(({ settledBy }) => settledBy !== undefined).map((tool) => [tool.name, tool]));
}

/** A host that holds a model to the schema would not let a reference stand for a number. A number in a string is read. */
function takingReferences(tool: Tool): Tool {
  const known = catalogue.get(tool.name) ?? toolsDeclaredBy(tool).find(({ name }) => name === tool.name);
  if ((known?.effect ?? "read") === "read") return tool;
  const properties = mapValues(tool.inputSchema.properties ?? {}, (schema, name) => {
    const isNamed =
      isIdentifier(name.replace(/[A-Z]/g, "_$&").toLowerCase()) || /^(?:milestone|duplicate_of)$/.test(name);
    return isNamed && isObject(schema) && schema.type === "integer" ? { ...schema, type: "string" } : schema;
  });
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}
