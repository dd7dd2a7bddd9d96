import { BANNER, type Output } from "./output.ts";
import type { ToolSource } from "./tool-sources.ts";
import { camelCase } from "./typescript.ts";

/** The index of handlers. It is what makes a schema without a fitting handler fail the type check. */
export function generateHandlers(all: ToolSource[]): Output {
  const tools = all.filter(({ composed }) => !composed);
  const imports = tools.map(({ name, topic }) => `import { ${camelCase(name)} } from "../tools/${topic}/${name}.ts";`);
  const reads = tools.filter(({ effect }) => effect === "read").flatMap(entries);
  const writes = tools.filter(({ effect }) => effect !== "read").flatMap(entries);
  return {
    "packages/server/src/generated/handlers.ts": `${BANNER}import type { Handler, Read, Write } from "../operation.ts";
${imports.join("\n")}

export const reads: Record<string, Read<never, object>> = {
${reads.join("\n")}
};

export const writes: Record<string, Write<never, object>> = {
${writes.join("\n")}
};
`,
  };
}

function entries({ name, methods }: ToolSource): string[] {
  const handler = `${camelCase(name)} satisfies Handler<"${name}">`;
  return methods
    ? Object.keys(methods).map((method) => `  "${name} ${method}": (${handler}).${method},`)
    : [`  ${name}: ${handler},`];
}
