import { type Catalogue, catalogue, type Tool } from "@hubward/core";
import { isObject, type JsonSchema } from "@hubward/core/internal";
import type { Tool as ListedTool } from "@hubward/mcp";

/** Hubward's gate takes these. A step has them sent only to a tool that does. */
export const GATE_ARGUMENTS: string[] = ["confirm", "bypass_rules"];

/** The tools of the server under test, in the form in which calls are checked and scored. */
export function catalogueOf(listed: ListedTool[]): Catalogue {
  return new Map(listed.map((tool) => [tool.name, ownTool(tool) ?? otherTool(tool)]));
}

/** Whether a server lists tools as `--discovery=script` does, and has all others behind them. */
export function isBehindScripts(listed: ListedTool[]): boolean {
  const has = (name: string): boolean => listed.some((tool) => tool.name === name);
  return has("run_script") && has("find_tools") && !has("call_read_tool");
}

/** Hubward's catalogue knows more of a tool than `tools/list` says, but another server may use the name for its own. */
function ownTool({ name, inputSchema }: ListedTool): Tool | undefined {
  const tool = catalogue.get(name);
  return tool && signatureOf(tool.input) === signatureOf(inputSchema) ? tool : undefined;
}

function signatureOf({ properties = {} }: { properties?: object }): string {
  return Object.keys(properties).toSorted().join();
}

function otherTool({ name, title = name, description = "", inputSchema, annotations }: ListedTool): Tool {
  const input: JsonSchema = isSchema(inputSchema) ? inputSchema : {};
  const hasRepository = ["owner", "repo"].every((argument) => input.properties?.[argument]);
  return {
    name,
    title,
    description,
    input,
    outputs: [],
    toolsets: [],
    scopes: [],
    effect: annotations?.readOnlyHint === true ? "read" : "write",
    target: hasRepository ? { repository: ["owner", "repo"] } : undefined,
  };
}

/** MCP's types leave a schema's members open. */
function isSchema(value: unknown): value is JsonSchema {
  return isObject(value);
}
