import { isDeepStrictEqual } from "node:util";
import { type Catalogue, catalogue } from "./catalogue.ts";
import { Failure } from "./failure.ts";
import { isObject, type JsonObject, type JsonSchema } from "./json-schema.ts";
import { normalise } from "./normalise.ts";
import { toolOf, type Effect, type Tool, type ToolFacts } from "./tool.ts";
import { invalidArguments } from "./validate.ts";

function define(
  name: string,
  title: string,
  description: string,
  effect: Effect,
  input: string,
  output: JsonSchema = {},
  facts: Partial<ToolFacts> = {},
): Tool {
  return toolOf(
    { $ref: `#/$defs/${input}`, description, "x-tool": { name, title, effect, toolsets: [], scopes: [], ...facts } },
    output,
  );
}

/** What `--discovery=search` lists. They are no part of the catalogue, since they only lead to its tools. */
export const searchTools: Record<"find" | "read" | "write", Tool> = {
  find: define(
    "find_tools",
    "Find GitHub tools",
    "Find the GitHub tools for a task, best first, with their arguments: issues, pull requests, code, commits, CI, releases, security alerts, projects and more.",
    "read",
    "ToolQuery",
    { $ref: "#/$defs/FoundTools" },
    { showsNoRepository: true },
  ),
  read: define(
    "call_read_tool",
    "Call a GitHub tool that reads",
    "Call a tool from find_tools that only reads.",
    "read",
    "WrappedCall",
  ),
  write: define(
    "call_write_tool",
    "Call a GitHub tool that writes",
    "Call a tool from find_tools that changes something.",
    "destructive",
    "WrappedCall",
  ),
};

export interface NamedCall {
  name: string;
  arguments: JsonObject;
}

export function wrapperOf({ effect }: Tool): string {
  return (effect === "read" ? searchTools.read : searchTools.write).name;
}

/**
 * The call inside a `call_read_tool` or `call_write_tool`; nothing for any other call. Members beside `tool` and
 * `arguments`, such as `cursor` and `confirm`, join the arguments. Throws a `Failure` unless the call names a known tool
 * of the wrapper's kind, since a host may let the reading one run unasked.
 */
export function unwrapCall(call: NamedCall, known: Pick<Catalogue, "get"> = catalogue): NamedCall | undefined {
  const wrapper = [searchTools.read, searchTools.write].find(({ name }) => name === call.name);
  if (!wrapper) return undefined;
  const { tool: named, arguments: given, ...beside } = call.arguments;
  const { tool: name, arguments: inside = {} } = normalise(wrapper, { tool: named, arguments: given }).args;
  if (typeof name !== "string") throw invalidArguments("`tool` must be the name of a tool");
  if (!isObject(inside)) throw invalidArguments("`arguments` must be an object");

  const tool = known.get(name);
  if (!tool) throw toolNotFound(name);
  if (wrapperOf(tool) !== wrapper.name) {
    throw invalidArguments(`${name} cannot be called with ${wrapper.name}`, `Call it with ${wrapperOf(tool)}.`);
  }
  const outside = Object.entries(beside).filter(([, value]) => value != null && value !== "");
  // A cursor inside is that of the page before, when `next` is laid over the call as it was.
  const clash = outside.find(
    ([key, value]) => key !== "cursor" && inside[key] != null && !isDeepStrictEqual(inside[key], value),
  );
  if (clash)
    throw invalidArguments(`\`${clash[0]}\` is given both in \`arguments\` and beside it, and the two disagree`);
  return { name, arguments: { ...inside, ...Object.fromEntries(outside) } };
}

function toolNotFound(name: string): Failure {
  return new Failure("not_found", `This server offers no tool called ${name.slice(0, 128)}.`, {
    hint: `${searchTools.find.name} shows those that it does offer.`,
  });
}
