import { catalogue, type Tool } from "@hubward/core";
import { features, namesIn, toolsets } from "@hubward/core/internal";
import type { Offer } from "./call/offer.ts";
import { knownTools } from "./custom/known.ts";
import { excludedNames, toolNames, TOOLSET_NAMES, toolsetNames } from "./names.ts";
import type { Selection } from "./settings.ts";

const TOOLSETS = Object.entries(toolsets);

/** The tools on offer, by name. Features, exclusions and read-only mode outrank a tool that is asked for by name. */
export function offeredTools(selection: Selection): ReadonlyMap<string, Tool> {
  const known = knownTools(selection.customTools);
  const [tools, excludeTools] = [toolNames(selection.tools, known), excludedNames(selection.excludeTools, known)];
  const enabled = enabledFeatures(selection);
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
  const offered = [...known.values()].filter(isOffered);
  const hasSteps = selection.compose && offered.some(({ effect, composed }) => effect !== "read" && !composed);
  return new Map(
    offered
      .filter(({ composed, effect }) => !composed || (effect === "read" ? selection.compose : hasSteps))
      .map((tool) => [tool.name, tool]),
  );
}

function isCustom({ name }: Tool): boolean {
  return !catalogue.has(name);
}

export function enabledFeatures({ features: named = [], insiders }: Selection): string[] {
  return Object.entries(features)
    .filter(([name, facts]) => named.includes(name) || (insiders && facts.insiders))
    .map(([name]) => name);
}

export function chosenToolsets({ toolsets: typed, tools, discovery = "toolsets" }: Selection): string[] {
  const chooses = typed ?? tools;
  if (chooses && namesIn([typed ?? [], tools ?? []].flat()).length === 0)
    throw new Error(
      `The list of ${typed ? "toolsets" : "tools"} is empty. Name some, or leave it out for the default.`,
    );
  const named = chooses ? toolsetNames(typed) : [discovery === "toolsets" ? "default" : "all"];
  const asked = discovery === "script" ? [...named, "scripts", "changes"] : named;
  return TOOLSETS.filter(
    ([name, facts]) => asked.includes(name) || asked.includes("all") || (facts.default && asked.includes("default")),
  ).map(([name]) => name);
}

/** Why a tool of the catalogue is not on offer, as far as whoever runs the server can change that. */
export function whereToFind(name: string, { excluded }: Offer, readOnly = false): string | undefined {
  const tool = catalogue.get(name);
  if (!tool) return undefined;
  if (excluded.includes(name)) return "This server excludes it.";
  if (readOnly && tool.effect !== "read") return "It writes, and this server is read-only.";
  const { enabledBy, disabledBy } = tool;
  const condition = enabledBy ? `, with the feature ${enabledBy}` : disabledBy && `, without the feature ${disabledBy}`;
  return `The user can switch it on: it is in the toolset ${tool.toolsets.join(" or ")}${condition ?? ""}.`;
}

/** Names that add nothing. They do not stop the official server either, so they are only pointed out. */
export function selectionWarnings(selection: Selection): string[] {
  const unknown = (kind: string, names: string[] | undefined, known: string[]): string[] =>
    (names ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => `There is no ${kind} called ${name}; it is ignored.`);
  return [
    ...unknown("toolset", toolsetNames(selection.toolsets), TOOLSET_NAMES),
    ...unknown("feature", selection.features, Object.keys(features)),
  ];
}
