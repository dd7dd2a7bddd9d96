// Names of tools and toolsets, from the way they were typed to those of the catalogue.
import type { Catalogue } from "@hubward/core";
import { fold, namesIn, resembles, restrictionMeant, toolsets } from "@hubward/core/internal";

export const TOOLSET_NAMES: string[] = ["default", "all", ...Object.keys(toolsets)];

/** Tools of GitHub's own servers that Hubward lacks. A configuration that excludes one has what it asks for. */
const ELSEWHERE = [
  "ui_get",
  "create_pull_request_with_copilot",
  "get_copilot_space",
  "list_copilot_spaces",
  "github_support_docs_search",
  "repository_ruleset_read",
  "create_repository_ruleset",
  "custom_properties_read",
  "custom_properties_write",
];

/** As in `all,-gists` and `all except gists`. */
const NEGATION = /^(?:[!^~\p{Pd}]|(?:no|not|except|without)(?:[_-]|$))/iu;

/** An old name stands for the tool that does its work now. Throws for a name that stands for none. */
export function toolNames(typed: string[] | undefined, known: Catalogue): string[] {
  return [...new Set(namesIn(typed ?? []).flatMap((name) => toolsCalled(name, known)))];
}

export function excludedNames(typed: string[] | undefined, known: Catalogue): string[] {
  return toolNames(
    namesIn(typed ?? []).filter((name) => known.has(name) || !ELSEWHERE.includes(name)),
    known,
  );
}

/** A plain name that is like no toolset's stays: it adds nothing, and does not stop the official server either. */
export function toolsetNames(typed: string[] = []): string[] {
  return namesIn(typed).flatMap((name) => {
    const found = matching(name, TOOLSET_NAMES);
    if (found.length > 0) return found;
    const hint = restrictionMeant(name) ? " That is an option of its own." : suggestion(name, TOOLSET_NAMES);
    if (hint || !/^[\w-]+$/.test(name)) throw new Error(`There is no toolset called ${name}.${hint}`);
    return name;
  });
}

function toolsCalled(name: string, known: Catalogue): string[] {
  if (known.has(name)) return [name];
  const names = [...known.keys()];
  const found = matching(name, names);
  if (found.length > 0) return found;
  const successor = [...known.values()].find(({ aliases }) => aliases?.some((alias) => fold(alias) === fold(name)));
  if (successor) return [successor.name];
  const hint = TOOLSET_NAMES.includes(name) ? " That is a toolset." : suggestion(name, names);
  throw new Error(`There is no tool called ${name}.${hint} \`hubward tools --toolsets all\` lists them.`);
}

/** In any case, and with `*` for any text. */
function matching(typed: string, names: string[]): string[] {
  if (NEGATION.test(typed) && !names.includes(typed))
    throw new Error(`"${typed}" takes nothing away. List only what you want, or name the tools to exclude.`);
  if (!/^[\w*-]+$/.test(typed) || !typed.includes("*")) return names.filter((name) => fold(name) === fold(typed));
  const pattern = new RegExp(`^${typed.replaceAll("-", "_").replaceAll(/\*+/g, ".*")}$`, "i");
  return names.filter((name) => pattern.test(name));
}

function suggestion(typed: string, names: string[]): string {
  const likely = names.filter((name) => resembles(typed, name)).slice(0, 3);
  return likely.length > 0 ? ` Did you mean ${likely.join(" or ")}?` : "";
}
