import type { Offered, Surface } from "../decision/surface.ts";
import { reachOf } from "../policy/fields.ts";
import type { Draft } from "./presets.ts";

/** Arguments that hold paths. */
const PATHS = ["path", "source", "destination"];
/** Tools that answer with nothing but what they were given. */
const ONLY_STORES = /^(?:create|add|append|write|save|put|set|delete|remove)(?![a-z])/;
const PUBLIC_FOLDER = /\/(?:public|www)$/i;
/** An agent calls this first, and learns only the names of the folders. */
const LISTS_FOLDERS = "list_allowed_directories";

interface Labelling {
  surface: Surface;
  /** Those that the server was started with. */
  folders: string[];
  /** A name for the YAML anchor, so that the folders are listed once. */
  anchor: string;
}

/** `drafts`, split where their tools need different labels. Only a tool that says it stays on its own data gets any. */
export function withLabels(drafts: Draft[], { surface, folders, anchor }: Labelling): Draft[] {
  const has = (tool: Offered, field: string): boolean => reachOf(field, [], tool).own.length > 0;
  const fields =
    folders.length > 0 ? PATHS.filter((field) => [...surface.tools.values()].some((tool) => has(tool, field))) : [];
  let isAnchored = false;
  function linesFor(line: string): string[] {
    if (!line.endsWith(`*${anchor}`) || isAnchored) return [line];
    isAnchored = true;
    return [line.replace("*", "&"), ...folderLines(fields, folders)];
  }

  function labelsOf(tool: Offered | undefined): string[] {
    const { name = "", annotations } = tool?.definition ?? {};
    if (!tool || annotations?.openWorldHint !== false) return [];
    if (name === LISTS_FOLDERS) return ["reads: public"];
    const label = fields.some((field) => has(tool, field)) ? `*${anchor}` : "private";
    if (annotations.readOnlyHint) return [`reads: ${label}`];
    return [`reads: ${ONLY_STORES.test(name) ? "public" : label}`, `writes: ${label}`];
  }

  return drafts.flatMap((draft) => {
    const groups = new Map<string, string[]>();
    for (const name of draft.tools ?? []) {
      const labels = labelsOf(surface.tools.get(name)).join("\n");
      groups.set(labels, [...(groups.get(labels) ?? []), name]);
    }
    return [...groups].map(([labels, tools], index) => ({
      ...draft,
      name: index === 0 ? draft.name : `${draft.name} ${index + 1}`,
      tools,
      lines: [...draft.lines, ...(labels ? labels.split("\n").flatMap(linesFor) : unlabelledLines(draft))],
    }));
  });
}

function folderLines(fields: string[], folders: string[]): string[] {
  const list = (label: string, some: string[]): string => {
    const globs = some.map((folder) => `${folder.replaceAll(/[*?[\]{}\\]/g, String.raw`\$&`)}/**`);
    return globs.length > 0 ? `  ${label}: ${JSON.stringify(globs)}` : `  # ${label}: ["/a/folder/**"]`;
  };
  const [open, closed] = [true, false].map((wanted) => folders.filter((one) => PUBLIC_FOLDER.test(one) === wanted));
  return [
    `  field: [${fields.join(", ")}]`,
    "  # Check these: a folder is taken for public only because it is called public or www.",
    list("public", open ?? []),
    list("private", closed ?? []),
  ];
}

function unlabelledLines({ name }: Draft): string[] {
  return name === "read"
    ? ["# reads: public # Without a label, what these return needs a person to go to another server."]
    : ["# writes: private # Without a label, these need a person once the agent has read another server."];
}
