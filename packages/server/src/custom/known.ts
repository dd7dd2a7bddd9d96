import { type Catalogue, catalogue, type Tool } from "@hubward/core";
import { searchTools } from "@hubward/core/internal";
import { type CustomTool, RUNNABLE } from "./tool.ts";

/** The catalogue with `custom` added. Throws if one of those takes another's name, or names a read that is not there. */
export function knownTools(custom: readonly CustomTool[] = []): Catalogue {
  if (custom.length === 0) return catalogue;
  const builtIn = [...catalogue.values(), ...Object.values(searchTools)];
  const known = new Map(catalogue);
  for (const { name, [RUNNABLE]: tool } of custom) {
    if (!tool) throw new Error(`The custom tool ${name} must be made with defineTool.`);
    if (builtIn.some((other) => other.name === name || other.aliases?.includes(name))) {
      throw new Error(`The name ${name} belongs to a built-in tool. Give yours a prefix, as in acme_${name}.`);
    }
    if (known.has(name)) throw new Error(`Two custom tools are called ${name}.`);
    known.set(name, tool);
  }
  for (const { [RUNNABLE]: tool } of custom) requireSettling(tool, known);
  return known;
}

function requireSettling({ name, settledBy }: Tool, known: Catalogue): void {
  if (settledBy === undefined) return;
  const [readName = "", method] = settledBy.split(" ");
  const read = known.get(readName);
  if (read?.effect !== "read" || (method !== undefined && !read.methods?.[method])) {
    throw new Error(
      `\`settledBy\` of ${name} must name a tool that reads, as in "issue_read get", not "${settledBy}".`,
    );
  }
}
