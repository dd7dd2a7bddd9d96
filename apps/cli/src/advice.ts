import { basename, join } from "node:path";

/** How to run this same program from anywhere. npm and npx put it on the PATH only for their own children. */
export const SELF: [command: string, ...args: string[]] =
  basename(process.argv[1] ?? "") === "hubward" && !process.env.npm_command
    ? ["hubward"]
    : ["node", join(import.meta.dirname, "hubward.js")];

/** A `hubward` command to paste into a shell. */
export function commandLine(...args: string[]): string {
  return [...SELF, ...args].map(quote).join(" ");
}

/** The configuration that most hosts read, indented for display. */
export function hostEntry(entry: object): string {
  return JSON.stringify({ mcpServers: { hubward: entry } }, undefined, 2).replace(/^/gm, "  ");
}

function quote(word: string): string {
  if (/^[\w./:=@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
