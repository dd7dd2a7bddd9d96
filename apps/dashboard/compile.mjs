import { build } from "esbuild";

/** @type {(entryPoints: string[]) => Promise<import("esbuild").OutputFile[]>} */
export async function compile(entryPoints) {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints,
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "dist",
    write: false,
    bundle: true,
    conditions: ["@hubward/source"],
    minify: true,
    format: "esm",
    target: "es2023",
  });
  return outputFiles;
}
