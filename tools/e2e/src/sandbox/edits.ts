import { expect } from "vitest";
import type { Client } from "./client.ts";

/** Commits text files, or deletes those given as `null`, on a branch that starts from `main` if it is new. */
export async function commit(
  client: Client,
  branch: string,
  files: Record<string, string | null>,
  message = "Change files",
): Promise<string> {
  const shaOf = async (request: string, body?: object): Promise<string> => {
    const { status, text } = await client(request, body);
    expect(status, text).toBeLessThan(300);
    return /"sha":"(\w+)"/.exec(text)?.[1] ?? "";
  };
  const isNew = (await client(`GET ~/git/ref/heads/${branch}`)).status === 404;
  const parent = await shaOf(`GET ~/git/ref/heads/${isNew ? "main" : branch}`);
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    mode: "100644",
    ...(content === null ? { sha: null } : { content }),
  }));
  const tree = await shaOf("POST ~/git/trees", { base_tree: parent, tree: entries });
  const sha = await shaOf("POST ~/git/commits", { message, tree, parents: [parent] });
  return isNew
    ? shaOf("POST ~/git/refs", { ref: `refs/heads/${branch}`, sha })
    : shaOf(`PATCH ~/git/refs/heads/${branch}`, { sha });
}

export function accept(mediaType: string): Record<string, string> {
  return { accept: `application/vnd.github.${mediaType}` };
}
