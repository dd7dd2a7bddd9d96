// Compiles the page. The command's build runs this once and keeps the result, so nothing is read at run time.
import { basename, extname } from "node:path";
import { compile } from "./compile.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const files = await compile(["src/index.html", "src/icon.svg", "src/main.tsx", "src/style.css"]);

export const assets = Object.fromEntries(
  files.map(({ path, text }) => [basename(path), { type: TYPES[extname(path)], text }]),
);
