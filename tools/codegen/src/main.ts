import { parseArgs } from "node:util";
import { generateFormats } from "./formats.ts";
import { generateGraphQL } from "./graphql.ts";
import { type Output, stalePaths, update } from "./output.ts";

const GENERATED_FOLDERS = ["packages/core/src/generated", "packages/server/src/generated", "docs/reference"];

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const output: Output = {
  ...(await generateFormats()),
  ...(await generateGraphQL()),
};
const stale = stalePaths(output, GENERATED_FOLDERS);

if (!values.check) {
  for (const path of stale) update(path, output[path]);
  process.stdout.write(`Updated ${stale.length} generated files.\n`);
} else if (stale.length > 0) {
  process.stderr.write(`Stale generated files; run \`pnpm generate\`:\n${stale.map((path) => `  ${path}\n`).join("")}`);
  process.exitCode = 1;
}
