import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const here = import.meta.dirname;

/** The dashboard compiles itself when imported. The bundle gets the outcome instead. */
const compiledDashboard = {
  name: "compiled-dashboard",
  setup(bundler) {
    bundler.onLoad({ filter: /dashboard[/\\](?:assets|view)\.mjs$/ }, async ({ path }) => {
      const compiled = Object.entries(await import(pathToFileURL(path).href));
      return { contents: compiled.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join("") };
    });
  },
};

/** The AI SDK keeps all of zod, with every language. In one bundle with it, each start would have to load that. */
const evalApart = {
  name: "eval-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\/eval\.ts$/ }, () => ({ path: "./eval.js", external: true }));
  },
};

const options = {
  absWorkingDir: here,
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Naming any condition drops esbuild's default, `module`, which picks the builds that shake best.
  conditions: ["@hubward/source", "module"],
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" }, // Its `main` requires its parts in a way that no bundler sees.
  external: ["libsql"], // It is native.
  minify: true,
  lineLimit: 500, // Node prints the whole line on which an uncaught error was thrown.
  plugins: [compiledDashboard, evalApart],
  logLevel: "warning",
};

rmSync(join(here, "dist"), { recursive: true, force: true });
const entries = ["src/hubward.ts", "src/commands/eval.ts", "../../packages/compose/src/script/worker.ts"];
await Promise.all(entries.map((entry) => build({ ...options, entryPoints: [entry] })));
