import { catalogue } from "@hubward/core";
import { features, narrowRepositories, parseRepositoryPatterns } from "@hubward/core/internal";
import type { Offer } from "./call/offer.ts";
import { enabledFeatures, offeredTools, toolNames } from "./selection.ts";
import { CONFIRM_LEVELS, type Selection, type ServerOptions, type Settings, settingsOf } from "./settings.ts";

/** What one request asks for. It can switch features on; in all else it gets no more than the operator allows. */
export interface Narrowing extends Omit<Selection, "discovery" | "customTools"> {
  lockdown?: boolean;
  repos?: string[];
  confirm?: Settings["confirm"];
}

/** The server as it is for one request. */
export interface View {
  settings: Settings;
  offer: Offer;
}

/** Throws for a tool that does not exist and for a malformed repository pattern. */
export function viewOf(options: ServerOptions, narrowing: Narrowing = {}): View {
  const switchedOn = enabledFeatures(narrowing).filter((feature) => !bringsBack(feature, options));
  const operator = { ...options, features: [...enabledFeatures(options), ...switchedOn] };
  const excluded = [options, narrowing].flatMap(({ excludeTools }) => toolNames(excludeTools));
  return {
    settings: narrowSettings(settingsOf(operator), narrowing),
    offer: { tools: narrowTools(operator, narrowing), excluded },
  };
}

function narrowSettings(settings: Settings, { lockdown, repos, confirm }: Narrowing): Settings {
  const asked = repos && parseRepositoryPatterns(repos);
  return {
    ...settings,
    lockdown: settings.lockdown || Boolean(lockdown),
    repos: asked && settings.repos ? narrowRepositories(settings.repos, asked) : (asked ?? settings.repos),
    confirm: CONFIRM_LEVELS.find((level) => level === confirm || level === settings.confirm) ?? settings.confirm,
  };
}

function narrowTools(operator: Selection, narrowing: Narrowing): Offer["tools"] {
  const chooses = narrowing.toolsets?.length || narrowing.tools?.length;
  const { toolsets, tools } = chooses ? narrowing : operator;
  const { excludeTools = [], readOnly } = narrowing;
  const passedOver = chooses ? customToolsLeftOut(operator, narrowing) : [];
  const asked = offeredTools({
    ...operator,
    toolsets,
    tools,
    readOnly,
    excludeTools: [...excludeTools, ...passedOver],
  });
  // As on the official server, an operator who says nothing about tools leaves the choice to each request.
  if (!(operator.toolsets?.length || operator.tools?.length || operator.excludeTools?.length || operator.readOnly))
    return asked;
  const ceiling = offeredTools(operator);
  return new Map([...asked].filter(([name]) => ceiling.has(name)));
}

/** A request that picks its tools gets a custom one only by name, or with `default` or `all`. */
function customToolsLeftOut({ customTools = [] }: Selection, { toolsets = [], tools = [] }: Narrowing): string[] {
  if (toolsets.includes("default") || toolsets.includes("all")) return [];
  return customTools.map(({ name }) => name).filter((name) => !tools.includes(name));
}

/** Whether the tools of `feature` would do, under other names, the work of one that the operator has excluded. */
function bringsBack(feature: string, { excludeTools = [] }: Selection): boolean {
  const overlaps = Object.entries(features).find(([name]) => name === feature)?.[1].overlaps ?? [];
  return toolNames(excludeTools).some((name) => overlaps.includes(name) || catalogue.get(name)?.disabledBy === feature);
}
