import { catalogue, type Tool, toolsets } from "@hubward/core";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  "a an and any are as at be by can do does for from has have how i in is it its me my of on or our s that the their there these this to was we what which who with you your".split(
    " ",
  ),
);

function entryOf(tool: Tool): Record<string, string> {
  const { method: _method, ...properties } = tool.input.properties ?? {};
  return {
    id: tool.name,
    name: `${tool.name} ${tool.title}`,
    description: [tool.description, ...Object.keys(tool.methods ?? {})].join(" "),
    context: [...Object.keys(properties), ...tool.toolsets.map((name) => toolsets[name].description)].join(" "),
  };
}

const index = new MiniSearch<Record<string, string>>({
  fields: ["name", "description", "context"],
  tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
  processTerm: (term) => (term === "" || STOP_WORDS.has(term.toLowerCase()) ? null : stemmer(term)),
  searchOptions: { boost: { name: 2, description: 1, context: 0.5 } },
});
index.addAll([...catalogue.values()].map(entryOf));

/** The names of the catalogue's tools that match, best first. */
export function rank(query: string): string[] {
  const ranked = index.search(query).map(({ id }) => String(id));
  return [...new Set([...(catalogue.has(query.trim()) ? [query.trim()] : []), ...ranked])];
}
