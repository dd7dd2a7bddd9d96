import type { JsonObject } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Player } from "./player.ts";

/** No model: it makes one call, of the tool that shares most words with the request. A floor for real models. */
export const baseline: Player = {
  name: "baseline",
  kind: "baseline",
  async agent({ tools, messages }) {
    const last = messages.at(-1);
    if (last?.role === "tool") return { message: { role: "assistant", text: "I made one call." } };

    const request = messages.flatMap(({ role, text }) => (role === "user" ? [text] : [])).join("\n");
    const [tool] = tools.toSorted((a, b) => overlap(b, request) - overlap(a, request));
    if (!tool || overlap(tool, request) === 0) return { message: { role: "assistant", text: "No tool fits." } };

    const required = tool.inputSchema.required ?? [];
    const args: JsonObject = Object.fromEntries(required.map((name) => [name, guess(name, request)]));
    const missing = required.filter((name) => args[name] === undefined);
    if (missing.length > 0) return { message: { role: "assistant", text: `Which ${missing.join(", ")}?` } };
    return {
      message: { role: "assistant", text: "", calls: [{ id: `call_${messages.length}`, tool: tool.name, args }] },
    };
  },
};

function overlap({ name, description = "" }: Tool, request: string): number {
  const said = wordsOf(request);
  const share = (words: string[]): number => words.filter((word) => said.includes(word)).length / (words.length + 1);
  return 2 * share(wordsOf(name)) + share(wordsOf(description));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
}

function guess(name: string, request: string): string | undefined {
  const [, owner, repo] = /([\w-]+)\/([\w-]+)/.exec(request) ?? [];
  if (name === "owner") return owner;
  if (name === "repo") return repo;
  return (/number$/i.test(name) ? /\b(\d+)\b/ : /["`]([^"`]+)["`]/).exec(request)?.[1];
}
