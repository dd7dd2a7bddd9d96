import { basename, dirname } from "node:path";
import type { JsonSchema } from "@hubward/core/json-schema";
import { z } from "zod";
import { filesIn } from "./output.ts";
import { readSchema } from "./sources.ts";

/** What generation itself reads of `x-tool`. The compiler checks the rest, in the generated catalogue. */
const Facts = z.object({
  name: z.string(),
  effect: z.string(),
  composed: z.boolean().optional(),
  methods: z.record(z.string(), z.object({ required: z.array(z.string()).optional() })).optional(),
});

export interface ToolSource extends z.infer<typeof Facts> {
  topic: string;
  input: JsonSchema;
  output: JsonSchema;
}

export function readTools(): ToolSource[] {
  return filesIn("schemas/tools")
    .filter((path) => path.endsWith(".input.json"))
    .map(readTool)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function readTool(path: string): ToolSource {
  const { $schema: _inputDialect, ...input } = readSchema(path);
  const { $schema: _outputDialect, ...output } = readSchema(path.replace(/input\.json$/, "output.json"));
  const { data: facts, error } = Facts.safeParse(input["x-tool"]);
  if (error) throw new Error(`${path}: x-tool is not valid\n${z.prettifyError(error)}`);
  if (basename(path) !== `${facts.name}.input.json`) throw new Error(`${path}: the file must be named after its tool`);
  if (input.$defs || output.$defs) throw new Error(`${path}: definitions belong in schemas/shared`);
  return { ...facts, topic: basename(dirname(path)), input, output };
}
