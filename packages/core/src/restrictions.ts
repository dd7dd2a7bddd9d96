import { fold, isMisspelt } from "./spelling.ts";

/** The options that restrict, each with the other names that people try for it. */
const RESTRICTIONS = {
  readOnly: ["readOnlyMode", "isReadOnly"],
  lockdown: ["lockdownMode"],
  tools: ["allowedTools", "enabledTools", "includeTools"],
  toolsets: ["allowedToolsets", "enabledToolsets"],
  excludeTools: ["toolsExclude", "disabledTools", "blockedTools", "deniedTools", "denyTools", "excludeToolsets"],
  repos: ["repositories", "repository", "allowedRepos", "allowedRepositories"],
  confirm: ["confirmation"],
  policy: ["policyFile", "policyPath"],
  mode: ["proxyMode"],
  allowedHosts: [],
  sandbox: [],
};

const SPELLINGS = Object.entries(RESTRICTIONS).flatMap(([option, others]) =>
  [option, ...others].map((name) => ({ option, spelling: fold(name) })),
);

/** The restricting option that `name` is, or was likely meant to be. One that is ignored would leave a door open. */
export function restrictionMeant(name: string): string | undefined {
  const typed = fold(name);
  const found =
    SPELLINGS.find(({ spelling }) => spelling === typed) ??
    // Too many words are one letter from a word of four.
    SPELLINGS.find(({ spelling }) => spelling.length > 4 && isMisspelt(typed, spelling));
  return found?.option;
}
