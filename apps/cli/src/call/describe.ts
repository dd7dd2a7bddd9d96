import type { Tool } from "@hubward/mcp";
import { Help } from "commander";
import { kebab } from "../options/table.ts";
import { type Parameter, parametersOf, type Shape } from "./parameters.ts";

/** One line for each tool. */
export function listTools(tools: Tool[]): string {
  if (tools.length === 0) return "No tools are on offer.";
  const width = Math.max(...tools.map(({ name }) => name.length));
  return tools
    .map((tool) => {
      const summary = tool.title ?? tool.annotations?.title ?? tool.description?.trim().split(/\n|(?<=\.) /)[0] ?? "";
      return `${tool.name.padEnd(width)}  ${tool.annotations?.readOnlyHint ? "reads " : "writes"}  ${summary}`;
    })
    .join("\n");
}

/** A tool's help, laid out like the command's own. */
export function describeTool(tool: Tool): string {
  const help = new Help();
  const helpWidth = process.stdout.columns || 80;
  help.prepareContext({ helpWidth });
  const parameters = parametersOf(tool);
  const width = Math.max(...parameters.map((parameter) => usageOf(parameter).length));
  const section = (heading: string, required: boolean): string[] => {
    const rows = parameters
      .filter((parameter) => parameter.required === required)
      .map((parameter) => help.formatItem(usageOf(parameter), width, meaningOf(parameter), help).trimEnd());
    return rows.length > 0 ? [[heading, ...rows].join("\n")] : [];
  };
  const writes = tool.annotations?.readOnlyHint ? "" : " [--dry-run | --yes]";
  return [
    `Usage: hubward call ${tool.name}${parameters.length > 0 ? " [flags]" : ""}${writes}`,
    ...(tool.description ? [help.boxWrap(tool.description.trim(), helpWidth)] : []),
    ...section("Required:", true),
    ...section("Optional:", false),
    "`hubward call --help` lists the command's own options.",
  ].join("\n\n");
}

function usageOf(parameter: Parameter): string {
  const { name, items, types } = parameter;
  if (types.join() === "boolean") return `--[no-]${kebab(name)}`;
  return `--${kebab(name)} <${placeholderOf(items ?? parameter)}>${items ? "..." : ""}`;
}

function placeholderOf({ types: [type] }: Shape): string {
  return type === "string" ? "TEXT" : type === "integer" || type === "number" ? "N" : "JSON";
}

function meaningOf(parameter: Parameter): string {
  const { choices } = parameter.items ?? parameter;
  const notes = [
    choices.length > 0 && `${parameter.items ? "any" : "one"} of: ${choices.join(", ")}`,
    parameter.default !== undefined && `default: ${JSON.stringify(parameter.default)}`,
  ].filter(Boolean);
  return `${parameter.description}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`.trim();
}
