import { catalogue, type Tool } from "@hubward/core";
import { highestEffect, operationOf, toolsets } from "@hubward/core/internal";
import { type JsonSchema, typesOf } from "@hubward/core/json-schema";
import type { Output } from "../output.ts";
import { code, page, prose, table } from "./markdown.ts";

const SETS = Object.entries(toolsets).map(([name, facts]) => ({
  name,
  ...facts,
  tools: [...catalogue.values()].filter((tool) => tool.toolsets.some((toolset) => toolset === name)),
}));

export function toolsetsTable(): string {
  return table(
    ["Toolset", "Tools", "Default", "For"],
    SETS.map((set) => [
      `[${set.name}](${set.name}.md)`,
      String(set.tools.length),
      set.default ? "yes" : "",
      set.description,
    ]),
  );
}

export function toolsetPages(): Output {
  return Object.fromEntries(
    SETS.map(({ name, description, tools }) => [
      `${name}.md`,
      page(`# Toolset ${code(name)}`, `${description}.`, ...tools.flatMap(describeTool)),
    ]),
  );
}

function describeTool(tool: Tool): string[] {
  const { method: _method, cursor: _cursor, confirm: _confirm, ...properties } = tool.input.properties ?? {};
  const facts = [
    `Effect: ${tool.methods ? `up to ${highestEffect(tool)}` : effect(tool)}.`,
    tool.effect !== "read" && !tool.methods && `Undo: ${undo(tool)}`,
    tool.scopes.length > 0 &&
      `Classic token scope: ${tool.scopes.map(code).join(tool.needsAllScopes ? " and " : " or ")}.`,
    tool.enabledBy && `Needs the feature ${code(tool.enabledBy)}.`,
    tool.disabledBy && `Replaced under the feature ${code(tool.disabledBy)}.`,
  ];
  const methods = Object.entries(tool.methods ?? {}).map(([method, { required = [] }]) => [
    code(method),
    effect(tool, method),
    required.map(code).join(", "),
    ...(tool.effect === "read" ? [] : [undo(tool, method)]),
  ]);
  const args = Object.entries(properties).map(([name, schema]) => [
    code(name),
    typeOf(schema),
    tool.input.required?.includes(name) ? "yes" : "",
    [schema.description, schema.default !== undefined && `Default: ${code(JSON.stringify(schema.default))}`]
      .filter(Boolean)
      .join(". "),
  ]);
  const answers = tool.outputs.map(
    (branch) => `- ${branch["x-methods"]?.map(code).join(", ") ?? "Result"}: ${members(branch)}`,
  );
  return [
    `## ${code(tool.name)}`,
    prose(tool.description),
    facts.filter(Boolean).join(" "),
    table(["Method", "Effect", "Also requires", ...(tool.effect === "read" ? [] : ["Undo"])], methods),
    ...untraceable(tool),
    table(["Argument", "Type", "Required", "Notes"], args),
    answers.join("\n"),
  ];
}

function effect(tool: Tool, method?: string): string {
  const { effect: base, raises } = operationOf(tool, { method });
  return raises ? `${base}; ${raises.to} with ${code(JSON.stringify(raises.when))}` : base;
}

function undo(tool: Tool, method?: string): string {
  const { irreversible, undoLeaves } = operationOf(tool, { method });
  if (irreversible) return `no. ${prose(irreversible)}`;
  return undoLeaves ? `in part. ${prose(undoLeaves)}` : "yes, unless the preview says otherwise.";
}

function untraceable(tool: Tool): string[] {
  return (tool.methods ? Object.keys(tool.methods) : [undefined]).flatMap((method) => {
    const { untraceable: why } = operationOf(tool, { method });
    return why ? `After a lost reply, ${code(method ?? tool.name)} cannot tell whether it landed. ${prose(why)}` : [];
  });
}

function typeOf(schema: JsonSchema): string {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(", ");
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  return schema.properties ? `{${members(schema)}}` : typesOf(schema).join(" or ");
}

function members({ properties = {} }: JsonSchema): string {
  return Object.entries(properties)
    .map(([name, { items }]) =>
      name === "items" && items?.properties ? `\`items\`, each with ${members(items)}` : code(name),
    )
    .join(", ");
}
