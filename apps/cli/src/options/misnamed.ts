import { fold, restrictionMeant, unquote } from "@hubward/core/internal";

const PREFIXED = /^(hubward|github)(?:mcp)?(?:server)?(.+)/;

/** A variable that nothing reads, but that was likely meant as `variable`, the one of a restricting `option`. */
export function findMisnamed(option: string, variable: string, env: NodeJS.ProcessEnv): string | undefined {
  const restriction = restrictionMeant(option);
  if (restriction === undefined) return undefined;
  return Object.keys(env).find((name) => {
    const [, prefix, rest] = PREFIXED.exec(fold(name)) ?? [];
    if (rest === undefined || env[name] === env[variable] || restrictionMeant(rest) !== restriction) return false;
    const value = unquote(env[name] ?? "");
    if (value === "" || prefix === "hubward") return value !== "";
    // Other programs have GITHUB_REPOSITORY, GITHUB_MODE, GITHUB_TOOL or a folder in GITHUB_REPOS.
    if (restriction === "repos") return /^(?:repos$|allowed)/.test(rest) && /^[\w-]+\//.test(value);
    return variable.startsWith("GITHUB_") && rest !== "tool";
  });
}
