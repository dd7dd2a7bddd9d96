import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const here = import.meta.dirname;

// The SDK's shims only add a default JSON Schema validator, with a copy of Ajv that would load at every start.
// Hubward validates for itself and never reaches it.
const shims = join(here, "src/sdk-shims.ts");

/**
 * A CommonJS package that is split off behind `import()` keeps only its default export. This puts a module in between
 * that exports the names Node finds in it, so the bundle behaves as the source does.
 */
const namedExports = {
  name: "named-exports",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import" || /^(node:|@hubward\/)/.test(path)) return undefined;
      const resolved = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return resolved.path.endsWith(".js") ? { path, namespace: "named", pluginData: resolved.path } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "named" }, async ({ pluginData: file }) => {
      const names = Object.keys(await import(pathToFileURL(file).href)).filter((name) => /^[a-z]\w*$/i.test(name));
      return { contents: `export { ${names.join(", ")} } from ${JSON.stringify(file)};`, resolveDir: here };
    });
  },
};

/** The dashboard compiles itself when imported. The bundle gets the outcome instead. */
const compiledDashboard = {
  name: "compiled-dashboard",
  setup(bundler) {
    bundler.onLoad({ filter: /dashboard[/\\]assets\.mjs$/ }, async () => {
      const { assets } = await import("@hubward/dashboard");
      return { contents: `export const assets = ${JSON.stringify(assets)};` };
    });
  },
};

rmSync(join(here, "dist"), { recursive: true, force: true });
await build({
  absWorkingDir: here,
  entryPoints: { hubward: "src/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  lineLimit: 500, // Node prints the whole line on which an uncaught error was thrown.
  format: "esm",
  platform: "node",
  target: "node20",
  // Naming any condition drops esbuild's default, `module`, which picks the builds that shake best.
  conditions: ["@hubward/source", "module"],
  alias: { "@modelcontextprotocol/server/_shims": shims, "@modelcontextprotocol/client/_shims": shims },
  external: ["libsql"], // It is native.
  plugins: [namedExports, compiledDashboard],
  // Bundled CommonJS modules expect `require`.
  banner: { js: 'import{createRequire as $require}from"node:module";const require=$require(import.meta.url);' },
  logLevel: "warning",
});
