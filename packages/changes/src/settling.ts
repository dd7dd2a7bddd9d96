import { catalogue, type Tool } from "@hubward/core";
import { type JsonObject, repositoryOf } from "@hubward/core/internal";

/** A read, and as much as is known of what it is about. */
export interface SettlingRead {
  tool: string;
  method?: string;
  repository?: string;
  number?: string;
  path?: string;
  /** What a policy's binding calls the thing. */
  subject?: string;
}

/** The read that shows a write's effect, from its `settledBy`: a tool, then its method if it has any. */
export function readThatShows(write: Tool, args: JsonObject, settledBy: string): SettlingRead {
  const [tool = "", method] = settledBy.split(" ");
  const about = describeRead(write, args);
  // Where the read cannot name the write's number or path, it is not required to.
  const { number, path } = catalogue.get(tool)?.target ?? {};
  return { ...about, tool, method, number: number && about.number, path: path && about.path };
}

export function describeRead(tool: Tool, args: JsonObject): SettlingRead {
  const text = (name = ""): string | undefined => {
    const value = args[name];
    return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
  };
  const home = repositoryOf(tool, args);
  return {
    tool: tool.name,
    method: text("method"),
    repository: home && `${home.owner}/${home.repo}`.toLowerCase(),
    number: text(tool.target?.number),
    path: text(tool.target?.path),
  };
}

export function shows(read: SettlingRead, wanted: SettlingRead): boolean {
  const agrees = (name: keyof SettlingRead): boolean => wanted[name] === undefined || wanted[name] === read[name];
  const isElsewhere = read.repository !== undefined && !agrees("repository");
  return !isElsewhere && (["tool", "method", "number", "path", "subject"] as const).every(agrees);
}

export function nameOfRead({ tool, method }: SettlingRead): string {
  return `\`${tool}\`${method ? ` (method \`${method}\`)` : ""}`;
}
