import { catalogue, type Effect, type Tool as GitHubTool, toWire } from "@hubward/core";
import { CHANGES_CAPABILITY, isObject, searchTools, toolsDeclaredBy, wrapperOf } from "@hubward/core/internal";
import type { Connection, Tool } from "@hubward/mcp";

/** A tool of the server, with what is known about it. */
export interface Offered {
  definition: Tool;
  /** The catalogue's facts, if it is one of GitHub's tools. */
  github: GitHubTool | undefined;
  /** The listed tool through which it is called, under `--discovery=search`. */
  wrapper?: string;
  /** The listed tool that declares it, if it is a custom one that is not listed. */
  declaredBy?: string;
  /** It is listed in place of the others, under `--discovery=script`. */
  isOnlyWay?: boolean;
  /** A restriction that was meant for it cannot act, so it is blocked. */
  escapesRule?: boolean;
  /** Its server has nothing to do with repositories, so the policy's own `repositories` is not meant for it. */
  knowsNoRepository?: boolean;
}

/** What a server offers. */
export interface Surface {
  /** A Hubward server reads arguments as the catalogue does, previews writes, and fits results to a limit. */
  isHubward: boolean;
  /** The GitHub that a Hubward server works on. */
  host?: string;
  listed: Tool[];
  /** Everything that can be called, by its own name. */
  tools: ReadonlyMap<string, Offered>;
  /** Tools whose definitions have changed since they were pinned. */
  held: ReadonlySet<string>;
}

/** An operator may give the server any name, so it is known by what it declares. */
export function isHubwardServer({ extensions }: Pick<Connection, "extensions">): boolean {
  const declared = extensions[CHANGES_CAPABILITY.name];
  return isObject(declared) && declared.version === CHANGES_CAPABILITY.version;
}

export function declaredHost({ extensions }: Pick<Connection, "extensions">): string | undefined {
  const declared = extensions[CHANGES_CAPABILITY.name];
  return isObject(declared) && typeof declared.host === "string" ? declared.host : undefined;
}

export function surfaceOf(isHubward: boolean, listed: Tool[], host?: string): Surface {
  const names = new Set(listed.map(({ name }) => name));
  // Under `--discovery=script` a tool is called by its own name, although it is not listed.
  const isUnlisted = names.has(searchTools.find.name) && names.has("run_script");
  const finder = isHubward ? listed.find(({ name }) => name === searchTools.find.name) : undefined;
  const wrapped = [...catalogue.values(), ...toolsDeclaredBy(finder ?? {})]
    .filter((tool) => isHubward && (isUnlisted ? !tool.composed : names.has(wrapperOf(tool))))
    .map((github): Offered => ({
      definition: toWire(github),
      github,
      wrapper: isUnlisted ? undefined : wrapperOf(github),
      declaredBy: catalogue.has(github.name) ? undefined : finder?.name,
    }));
  const direct = listed
    .filter(({ name }) => !isHubward || !isWrapper(name))
    .map((definition): Offered => ({ definition, github: factsOf(definition, isHubward), isOnlyWay: isUnlisted }));
  return {
    isHubward,
    host,
    listed,
    tools: new Map([...wrapped, ...direct].map((tool) => [tool.definition.name, tool])),
    held: new Set(),
  };
}

let everyTool: Surface | undefined;

/** A Hubward server with every tool. */
export function catalogueSurface(): Surface {
  return (everyTool ??= surfaceOf(true, [...catalogue.values()].map(toWire)));
}

/** `surface` with a tool of the catalogue that it may not list. A Hubward server takes an inverse of any of them. */
export function withInverse(surface: Surface, name: string): Surface {
  const tool = surface.tools.get(name) ?? catalogueSurface().tools.get(name);
  return tool && surface.isHubward ? { ...surface, tools: new Map([...surface.tools, [name, tool]]) } : surface;
}

/** `surface` for a server that is not GitHub's, whose tools may well have the names of GitHub's. */
export function withoutGitHub(surface: Surface): Surface {
  if (surface.isHubward) return surface;
  // One that takes a `repo` may be GitHub's after all, behind a script, so it stays confined.
  const knowsNoRepository = !surface.listed.some(({ inputSchema }) => inputSchema.properties?.repo !== undefined);
  const tools = [...surface.tools].map(
    ([name, tool]) => [name, { ...tool, github: undefined, knowsNoRepository }] as const,
  );
  return { ...surface, tools: new Map(tools) };
}

export function isWrapper(name: string): boolean {
  return name === searchTools.read.name || name === searchTools.write.name;
}

function factsOf(listed: Tool, isHubward: boolean): GitHubTool | undefined {
  const { name, annotations } = listed;
  const own = isHubward ? [searchTools.find, ...toolsDeclaredBy(listed)].find((one) => one.name === name) : undefined;
  const tool = own ?? catalogue.get(name);
  // Another server's write may share the name of a read of ours.
  if (tool?.effect === "read" && annotations?.readOnlyHint === false) return undefined;
  return tool?.composed && !isHubward ? undefined : tool;
}

/** The effect of a tool that the catalogue lacks. As in the specification, no hint means the worst. */
export function hintedEffect({ annotations }: Tool): Effect {
  if (annotations?.readOnlyHint) return "read";
  return annotations?.destructiveHint === false ? "write" : "destructive";
}

export function methodsOf({ inputSchema }: Tool): string[] {
  const method = inputSchema.properties?.method;
  return isObject(method) && Array.isArray(method.enum) ? method.enum.map(String) : [];
}
