import { catalogue } from "@hubward/core";
import { overloadsOf } from "@hubward/core/internal";
import { BANNER, type Output } from "./output.ts";

/** What a script can use, for an editor. */
export function generateScriptTypes(): Output {
  const overloads = [...catalogue.values()]
    .filter(({ composed }) => !composed)
    .flatMap((tool) =>
      overloadsOf(tool, "full").map((overload) => ({ name: tool.name, description: tool.description, ...overload })),
    );
  const methods = overloads.map(
    ({ name, description, input, result }) =>
      `  /** ${description.replaceAll("*/", "* /")} */\n  ${name}(args: ${input}): Promise<${result}>;\n`,
  );
  const lists = overloads.flatMap(({ name, input, item }) =>
    item ? `  (name: "${name}", args: ${input}, max?: number): Promise<${item}[]>;\n` : [],
  );
  return {
    "packages/core/src/generated/script.ts": `${BANNER}/** A write is not made at once, so its result has references in place of these identifiers. */
export interface Tools {
${methods.join("")}}

/** The items of all pages, or the first \`max\` of them. */
export interface Items {
${lists.join("")}}
`,
  };
}
