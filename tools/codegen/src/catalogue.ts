import type { JsonSchema } from "@hubward/core/json-schema";
import { BANNER, type Output, read } from "./output.ts";
import type { ToolSource } from "./tool-sources.ts";

/** The schemas as modules, so that a bundle needs no file beside it and the compiler checks each `x-tool`. */
export function generateCatalogue(tools: ToolSource[], definitions: Record<string, JsonSchema>): Output {
  return {
    "packages/core/src/generated/definitions.ts": `${BANNER}import type { JsonSchema } from "../json-schema.ts";

export const definitions: Record<string, JsonSchema> = {
${Object.entries(definitions)
  .map(([name, schema]) => `  ${name}: ${JSON.stringify(schema)},`)
  .join("\n")}
};
`,
    "packages/core/src/generated/catalogue.ts": `${BANNER}import type { JsonSchema } from "../json-schema.ts";
import type { InputSchema } from "../tool.ts";

export const schemas: { input: InputSchema; output: JsonSchema }[] = [
${tools.map(({ input, output }) => `  ${JSON.stringify({ input, output })},`).join("\n")}
];
`,
    "packages/core/src/generated/toolsets.ts": `${BANNER}import type { FeatureFacts, ToolsetFacts } from "../tool.ts";
${table("toolsets", "Toolset")}${table("features", "Feature")}`,
  };
}

function table(name: string, type: string): string {
  const entries: unknown = JSON.parse(read(`schemas/${name}.json`));
  const keys = Object.keys(entries ?? {}).map((key) => JSON.stringify(key));
  return `
export type ${type} = ${keys.join(" | ")};
export const ${name}: Record<${type}, ${type}Facts> = ${JSON.stringify(entries, null, 2)};
`;
}
