import { basename } from "node:path";
import { BANNER, filesIn, type Output } from "./output.ts";
import { poolDefinitions, readSchema } from "./sources.ts";
import { camelCase, declareTypes, pascalCase } from "./typescript.ts";

/**
 * For each `schemas/formats/NAME.json`, its types and its schema as a constant. A large format keeps further `$defs`
 * in `schemas/formats/NAME/*.json`.
 */
export async function generateFormats(): Promise<Output> {
  const output: Output = {};
  for (const path of filesIn("schemas/formats").filter((file) => /^schemas\/formats\/[^/]+\.json$/.test(file))) {
    const name = basename(path, ".json");
    const { $schema: _dialect, $id: _id, $defs: _own, ...root } = readSchema(path);
    const $defs = poolDefinitions([path, ...filesIn(`schemas/formats/${name}`)]);
    output[`packages/core/src/generated/formats/${name}.ts`] = [
      `${BANNER}import type { JsonSchema } from "../../json-schema.ts";\n`,
      await declareTypes({ [pascalCase(name)]: root, ...$defs }),
      `export const ${camelCase(name)}Schema: JsonSchema = ${JSON.stringify({ ...root, $defs })};\n`,
    ].join("\n");
  }
  return output;
}
