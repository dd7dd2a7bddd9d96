import type { Catalogue } from "@hubward/core";
import { searchTools } from "@hubward/core/internal";
import type { Service } from "@hubward/mcp";
import type { CallerContext } from "../caller-context.ts";
import { COMMON_SIGNATURES, toolOfSignature } from "./common-signatures.ts";
import { listFinder, serveFinder } from "./search.ts";

type Tools = Pick<Service, "listTools" | "callTool">;

const FINDER = "Find tools by task or name, with their signatures.";

/** Lists only the tools that are made of others, and one to find those others. A proxy still calls any by its name. */
export function behindScripts(direct: Tools, context: CallerContext, known: Catalogue): Tools {
  const { offer } = context;
  if (!offer.tools.has("run_script")) throw new Error("--discovery=script needs run_script, which is not on offer.");
  return {
    async listTools() {
      const all = await direct.listTools();
      const common = COMMON_SIGNATURES.filter((line) => all.some(({ name }) => name === toolOfSignature(line)));
      const more = `\nAll also take owner and repo; find_tools has the rest.\n${common.join("\n")}`;
      const composed = all
        .filter(({ name }) => offer.tools.get(name)?.composed)
        .map((tool) => (tool.name === "run_script" ? { ...tool, description: `${tool.description}${more}` } : tool));
      return [...composed, { ...listFinder(context), description: FINDER }];
    },
    callTool: (request) =>
      request.name === searchTools.find.name
        ? serveFinder(request, direct, context, known, "script")
        : direct.callTool(request),
  };
}
