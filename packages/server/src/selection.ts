import { catalogue, type Tool } from "@hubward/core";
import { features, toolsets } from "@hubward/core/internal";
import { knownTools } from "./custom/known.ts";
import type { Selection } from "./settings.ts";

const TOOLSETS = Object.entries(toolsets);

/** The tools on offer, by name. Features, exclusions and read-only mode outrank a tool that is asked for by name. */
export function offeredTools(selection: Selection): ReadonlyMap<string, Tool> {
  const [tools, excludeTools] = [toolNames(selection.tools), toolNames(selection.excludeTools)];
  const enabled = enabledFeatures(selection);
  const known = knownTools(selection.customTools);
  const unknown = tools.filter((name) => !known.has(name));
  if (unknown.length > 0)
    throw new Error(`There is no tool called ${unknown.join(" or ")}. \`hubward tools --toolsets all\` lists them.`);
  const chosen = chosenToolsets(selection);

  function isOffered(tool: Tool): boolean {
    const through = tools.includes(tool.name) ? tool.toolsets : tool.toolsets.filter((name) => chosen.includes(name));
    const switchedOn =
      (!tool.enabledBy || enabled.includes(tool.enabledBy)) && !(tool.disabledBy && enabled.includes(tool.disabledBy));
    return (
      (isCustom(tool) || through.some((name) => switchedOn || toolsets[name].ignoresFeatures)) &&
      !excludeTools.includes(tool.name) &&
      (!selection.readOnly || tool.effect === "read")
    );
  }
  return new Map([...known].filter(([, tool]) => isOffered(tool)));
}

function isCustom({ name }: Tool): boolean {
  return !catalogue.has(name);
}

/** `names`, with each old name replaced by that of the tool which does its work now. */
export function toolNames(names: string[] = []): string[] {
  const successor = (name: string): Tool | undefined =>
    [...catalogue.values()].find(({ aliases }) => aliases?.includes(name));
  return [...new Set(names)].map((name) => (catalogue.get(name) ?? successor(name))?.name ?? name);
}

export function enabledFeatures({ features: named = [], insiders }: Selection): string[] {
  return Object.entries(features)
    .filter(([name, facts]) => named.includes(name) || (insiders && facts.insiders))
    .map(([name]) => name);
}

export function chosenToolsets({ toolsets: names = [], tools = [], discovery = "toolsets" }: Selection): string[] {
  const asked = names.length === 0 && tools.length === 0 ? [discovery === "toolsets" ? "default" : "all"] : names;
  return TOOLSETS.filter(
    ([name, facts]) => asked.includes(name) || asked.includes("all") || (facts.default && asked.includes("default")),
  ).map(([name]) => name);
}

/** Names that select nothing. They do not stop the official server either, so they are only pointed out. */
export function selectionWarnings(selection: Selection): string[] {
  const unknown = (kind: string, names: string[] | undefined, known: string[]): string[] =>
    (names ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => `There is no ${kind} called ${name}; it is ignored.`);
  return [
    ...unknown("toolset", selection.toolsets, ["default", "all", ...Object.keys(toolsets)]),
    ...unknown("feature", selection.features, Object.keys(features)),
    ...unknown("tool to exclude", toolNames(selection.excludeTools), [...knownTools(selection.customTools).keys()]),
  ];
}
