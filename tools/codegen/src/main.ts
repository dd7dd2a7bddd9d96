import { parseArgs } from "node:util";
import { generateCatalogue } from "./catalogue.ts";
import { generateEvalSuites } from "./eval-suites.ts";
import { generateFormats } from "./formats.ts";
import { generateGitHubSchema } from "./github-schema.ts";
import { generateGraphQL } from "./graphql.ts";
import { generateHandlers } from "./handlers.ts";
import { filesIn, type Output, stalePaths, update } from "./output.ts";
import { generateSkills } from "./skills.ts";
import { poolDefinitions } from "./sources.ts";
import { readTools } from "./tool-sources.ts";
import { generateToolTypes } from "./tool-types.ts";

const GENERATED_FOLDERS = ["packages/core/src/generated", "packages/server/src/generated", "docs/reference/generated"];

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const tools = readTools();
const definitions = poolDefinitions(filesIn("schemas/shared"));

// Toolsnaps and docs come from the catalogue as the server loads it, so that is written before they are imported.
const catalogue = generateCatalogue(tools, definitions);
if (!values.check) for (const path of stalePaths(catalogue, [])) update(path, catalogue[path]);
const { generateToolsnaps } = await import("./toolsnaps.ts");
const { generateScriptTypes } = await import("./script-types.ts");
const { generateReference } = await import("./reference/index.ts");

const output: Output = {
  ...catalogue,
  ...(await generateToolTypes(tools, definitions)),
  ...generateHandlers(tools),
  ...generateSkills(),
  ...generateEvalSuites(),
  ...generateToolsnaps(),
  ...generateScriptTypes(),
  ...generateReference(),
  ...(await generateFormats()),
  ...(await generateGraphQL()),
  ...generateGitHubSchema(),
};
const stale = stalePaths(output, GENERATED_FOLDERS);

if (!values.check) {
  for (const path of stale) update(path, output[path]);
} else if (stale.length > 0) {
  process.stderr.write(`Stale generated files; run \`pnpm generate\`:\n${stale.map((path) => `  ${path}\n`).join("")}`);
  process.exitCode = 1;
}
