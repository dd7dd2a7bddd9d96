// Compiles the view that hosts with MCP Apps show. esbuild escapes whatever would end an inline script or style.
import { compile } from "./compile.mjs";

const [[script], [style]] = await Promise.all([compile(["src/view/main.tsx"]), compile(["src/view/style.css"])]);

export const view = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hubward change set</title>
<style>${style.text}</style>
<body><script type="module">${script.text}</script>`;
