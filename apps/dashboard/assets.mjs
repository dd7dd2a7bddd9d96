// Compiles the page. The command's build runs this once and keeps the result, so nothing is read at run time.
import { basename, extname } from "node:path";
import { build } from "esbuild";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/index.html", "src/icon.svg", "src/main.tsx", "src/style.css"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist",
  write: false,
  bundle: true,
  conditions: ["@hubward/source"],
  minify: true,
  format: "esm",
  target: "es2023",
});

export const assets = Object.fromEntries(
  outputFiles.map(({ path, text }) => [basename(path), { type: TYPES[extname(path)], text }]),
);
