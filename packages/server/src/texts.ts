import { catalogue, type Tool } from "@hubward/core";

/** The operator's own wording, by the official server's keys: `SERVER_NAME`, `TOOL_GET_ME_DESCRIPTION`. */
export type Texts = Partial<Record<string, string>>;

const IDENTITY = { SERVER_NAME: "hubward", SERVER_TITLE: "Hubward" };

/** Where the official server's keys hold a name other than the tool's. */
const OLDER_STEMS: Partial<Record<string, string>> = {
  get_commit: "TOOL_GET_COMMITS",
  get_job_logs: "TOOL_GET_JOB_LOGS_CONSOLIDATED",
  list_issue_types: "TOOL_LIST_ISSUE_TYPES_FOR_ORG",
};

export function identityIn(texts: Texts): { name: string; title: string } {
  return { name: texts.SERVER_NAME || IDENTITY.SERVER_NAME, title: texts.SERVER_TITLE || IDENTITY.SERVER_TITLE };
}

export function reworded(tool: Tool, texts: Texts): Tool {
  const stems = [stemOf(tool), OLDER_STEMS[tool.name] ?? []].flat();
  const find = (...endings: string[]): string | undefined =>
    stems.flatMap((stem) => endings.map((ending) => texts[stem + ending])).find(Boolean);
  return {
    ...tool,
    description: find("_DESCRIPTION") ?? tool.description,
    title: find("_USER_TITLE", "_TITLE", "") ?? tool.title,
  };
}

/** Every key, with the text that is in force. */
export function textsInForce(texts: Texts): Record<string, string> {
  const { name, title } = identityIn(texts);
  const ofTools = [...catalogue.values()]
    .map((tool) => reworded(tool, texts))
    .flatMap((tool): [string, string][] => [
      [`${stemOf(tool)}_DESCRIPTION`, tool.description],
      [`${stemOf(tool)}_USER_TITLE`, tool.title],
    ]);
  return { SERVER_NAME: name, SERVER_TITLE: title, ...Object.fromEntries(ofTools) };
}

function stemOf({ name }: Tool): string {
  return `TOOL_${name.toUpperCase()}`;
}
