import { readdirSync } from "node:fs";
import { catalogue, type Tool } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { Agent } from "./agent.ts";
import type { ConnectOptions, Hub } from "./hub.ts";

/** A call that succeeds on the built-in scenario. A write must change something. */
export interface Example {
  tool: string;
  args: JsonObject;
  /** Prepares the sandbox, through `hub.github`, and returns any arguments that only then are known. */
  given?: (hub: Hub) => Promise<JsonObject | void>;
  /** What the result must contain, as for `toMatchObject`. */
  shows: JsonObject;
  /** What the user must type to accept. */
  typed?: string;
  /** Changes what a write rests on, so that its preview no longer holds. A write with nothing to move says why instead. */
  move?: Move | string;
  /** What the read that settles a write needs beside the arguments that name its target. */
  settleWith?: JsonObject;
  /** That read, where the call's arguments make it another than the schema's. */
  settledBy?: string;
}

export type Move = (hub: Hub, args: JsonObject) => Promise<unknown>;

export interface Case extends Example {
  /** The tool, then the method if it has any. */
  name: string;
  facts: Tool;
  /** Runs `given`, and returns the call's arguments. */
  prepare: (hub: Hub) => Promise<JsonObject>;
}

const FOLDER = new URL("../examples/", import.meta.url);

async function load(file: string): Promise<Example[]> {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- each file of that folder declares its export with this type
  const { examples }: { examples: Example[] } = await import(new URL(file, FOLDER).href);
  return examples;
}

export function toCase(example: Example): Case {
  const { tool, args, given } = example;
  const facts = catalogue.get(tool);
  if (!facts) throw new Error(`There is an example for ${tool}, which is no tool.`);
  return {
    ...example,
    name: facts.methods ? `${tool} ${String(args.method)}` : tool,
    facts,
    prepare: async (hub) => ({ ...args, ...(await given?.(hub)) }),
  };
}

/** Every example of `../examples`. The suites that walk the catalogue all use these. */
export const cases: Case[] = (await Promise.all(readdirSync(FOLDER).map(load))).flat().map(toCase);
export const writeCases: Case[] = cases.filter(({ facts }) => facts.effect !== "read");

/** Gives an agent that is offered a tool. No one server offers all of them, since features replace some by others. */
export function agentsFor(hub: Hub, options: ConnectOptions): (tool: Tool) => Promise<Agent> {
  const enabling = [...new Set([...catalogue.values()].flatMap(({ enabledBy }) => enabledBy ?? []))];
  const agents = new Map<boolean, Promise<Agent>>();
  return ({ enabledBy }) => {
    const flagged = enabledBy !== undefined;
    const tools = [...catalogue.values()]
      .filter((tool) => flagged === (tool.enabledBy !== undefined))
      .map(({ name }) => name);
    const features = [...(flagged ? enabling : []), ...(options.features ?? [])];
    const agent = agents.get(flagged) ?? hub.connect({ ...options, toolsets: [], tools, features });
    agents.set(flagged, agent);
    return agent;
  };
}
