import { Failure, type JsonObject, parseResourceUri } from "@hubward/core/internal";
import type { ResourceRequest, ResourceResult } from "@hubward/mcp";
import type { CallerContext } from "../caller-context.ts";
import { readAs } from "./read-as.ts";

/** A resource has no pages, and the SDK's stdio client drops its connection at a message of 10 MiB. */
const MAX_BYTES = 9 * 2 ** 20;
const DAY_MS = 86_400_000;

/** A resource is the answer of `read_resource`, whole. */
export async function readUri({ uri, signal, meta }: ResourceRequest, context: CallerContext): Promise<ResourceResult> {
  const {
    shown,
    label,
    image,
    warnings,
    meta: own,
  } = await readAs(context, { name: "read_resource", arguments: { uri }, meta }, signal);
  const contents = [{ uri, ...(image ? { mimeType: image.mimeType, blob: image.data } : contentOf(shown.value)) }];
  if (Buffer.byteLength(JSON.stringify(contents)) > MAX_BYTES) {
    throw new Failure("too_large", `As a resource this would take more than ${MAX_BYTES / 2 ** 20} MiB.`, {
      hint: "`read_resource` gives it in pages.",
    });
  }
  const address = parseResourceUri(uri);
  const isFixed = address?.kind === "file" && /^[\da-f]{40}$/i.test(address.ref ?? "");
  const _meta = { ...own, ...(label && { ifc: label }), ...(warnings.length > 0 && { warnings }) };
  return { contents, ttlMs: isFixed ? DAY_MS : 0, ...(Object.keys(_meta).length > 0 && { _meta }) };
}

function contentOf({
  kind: _kind,
  ...value
}: JsonObject): { mimeType: string } & ({ text: string } | { blob: string }) {
  const { content, encoding, mimeType, path } = value;
  if (typeof content !== "string") return { mimeType: "application/json", text: JSON.stringify(value) };
  if (encoding === "base64")
    return { mimeType: typeof mimeType === "string" ? mimeType : "application/octet-stream", blob: content };
  return { mimeType: /\.(?:md|markdown)$/i.test(String(path)) ? "text/markdown" : "text/plain", text: content };
}
