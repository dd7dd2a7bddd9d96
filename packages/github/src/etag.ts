import { createHash } from "node:crypto";
import { isObject, parseJson } from "@hubward/core/internal";
import type { Reply } from "./reply.ts";

const SHA = /^[\da-f]{40}$/i;
const FILE_ROUTE = /\/(?:repos\/[^/]+|repositories)\/[^/]+\/(?:contents|readme)(?:\/|$)/;

/** Whether the tag changes whenever the body does. Otherwise a 304 would confirm what is no longer true. */
export function coversBody(etag: string, url: URL, reply: Reply): boolean {
  const tag = etag.replaceAll(/^W\/|"/g, "");
  if (tag === "") return false;
  if (!SHA.test(tag) || !FILE_ROUTE.test(url.pathname) || SHA.test(url.searchParams.get("ref") ?? "")) return true;
  // A file's tag is its blob's SHA. For a symlink that is the link's, while the text is that of its target.
  const content = fileIn(reply);
  return !content || createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex") === tag;
}

/** Nothing for a directory, a submodule, or a link that GitHub did not follow. */
function fileIn({ headers, body }: Reply): Buffer | undefined {
  if (!headers["content-type"]?.startsWith("application/json")) return body;
  const json = parseJson(body.toString());
  return isObject(json) && typeof json.content === "string" ? Buffer.from(json.content, "base64") : undefined;
}
