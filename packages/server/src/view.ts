import { catalogue } from "@hubward/core";
import {
  features,
  namesIn,
  narrowRepositories,
  parseRepositoryPatterns,
  restrictionMeant,
} from "@hubward/core/internal";
import type { Offer } from "./call/offer.ts";
import { knownTools } from "./custom/known.ts";
import { excludedNames, toolNames, toolsetNames } from "./names.ts";
import { enabledFeatures, offeredTools } from "./selection.ts";
import { CONFIRM_LEVELS, type Selection, type ServerOptions, type Settings, settingsOf } from "./settings.ts";

/** What one request asks for. It can switch features on; in all else it gets no more than the operator allows. */
export interface Narrowing extends Omit<Selection, "discovery" | "customTools" | "compose"> {
  lockdown?: boolean;
  repos?: string[];
  confirm?: Settings["confirm"];
}

const RESTRICTING = ["toolsets", "tools", "excludeTools", "readOnly", "lockdown", "repos", "confirm"];

/** The server as it is for one request. */
export interface View {
  settings: Settings;
  offer: Offer;
}

/** Throws for a restriction that could not act as it was meant to. */
export function viewOf(options: ServerOptions, narrowing: Narrowing = {}): View {
  [options, narrowing].forEach(refuseMistakes);
  const known = knownTools(options.customTools);
  const excludedByOperator = excludedNames(options.excludeTools, known);
  const switchedOn = enabledFeatures(narrowing).filter((feature) => !bringsBack(feature, excludedByOperator));
  const operator = { ...options, features: [...enabledFeatures(options), ...switchedOn] };
  const excluded = [...excludedByOperator, ...excludedNames(narrowing.excludeTools, known)];
  return {
    settings: narrowSettings(settingsOf(operator), narrowing),
    offer: { tools: narrowTools(operator, narrowing), excluded },
  };
}

/** Plain JavaScript, and options read from a file, have no compiler to catch these. */
function refuseMistakes(options: Narrowing): void {
  const { repos, confirm } = options;
  for (const name of Object.keys(options)) {
    const meant = restrictionMeant(name);
    if (meant && RESTRICTING.includes(meant) && !(meant in options))
      throw new Error(`There is no option called ${name}. Did you mean ${meant}?`);
  }
  if (repos && namesIn(repos).length === 0)
    throw new Error("The list of repositories is empty. Name some, or leave it out to allow all.");
  if (confirm !== undefined && !CONFIRM_LEVELS.includes(confirm))
    throw new Error(`confirm must be one of ${CONFIRM_LEVELS.join(", ")}, not ${JSON.stringify(confirm)}.`);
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
  const chooses = narrowing.toolsets ?? narrowing.tools;
  const { toolsets, tools } = chooses ? narrowing : operator;
  const { excludeTools = [], readOnly } = narrowing;
  const passedOver = chooses ? customToolsLeftOut(operator, narrowing) : [];
  const asked = offeredTools({
    ...operator,
    toolsets,
    tools,
    readOnly,
    excludeTools: [excludeTools, passedOver].flat(),
  });
  // As on the official server, an operator who says nothing about tools leaves the choice to each request.
  if (!(operator.toolsets?.length || operator.tools?.length || operator.excludeTools?.length || operator.readOnly))
    return asked;
  const ceiling = offeredTools(operator);
  return new Map([...asked].filter(([name]) => ceiling.has(name)));
}

/** A request that picks its tools gets a custom one only by name, or with `default` or `all`. */
function customToolsLeftOut({ customTools = [] }: Selection, { toolsets, tools }: Narrowing): string[] {
  if (toolsetNames(toolsets).some((name) => name === "default" || name === "all")) return [];
  const named = toolNames(tools, knownTools(customTools));
  return customTools.map(({ name }) => name).filter((name) => !named.includes(name));
}

/** Whether the tools of `feature` would do, under other names, the work of one that the operator has excluded. */
function bringsBack(feature: string, excluded: string[]): boolean {
  const overlaps = Object.entries(features).find(([name]) => name === feature)?.[1].overlaps ?? [];
  return excluded.some((name) => overlaps.includes(name) || catalogue.get(name)?.disabledBy === feature);
}
