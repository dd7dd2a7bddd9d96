import { isObject } from "@hubward/core/internal";
import type { ClientCapabilities } from "./host.ts";
import type { Tool } from "./service.ts";

// The server's side of MCP Apps is these few names. Its library would load a tool registry at every start.

const EXTENSION = "io.modelcontextprotocol/ui";
export const APP_MIME_TYPE = "text/html;profile=mcp-app";

export function showsApps({ extensions }: ClientCapabilities): boolean {
  const declared = extensions?.[EXTENSION];
  return isObject(declared) && Array.isArray(declared.mimeTypes) && declared.mimeTypes.includes(APP_MIME_TYPE);
}

/** A view only shows: the host is told to refuse any call of the tool that comes from one. */
export function withView(tool: Tool, resourceUri: string | undefined): Tool {
  if (resourceUri === undefined) return tool;
  return { ...tool, _meta: { ui: { resourceUri, visibility: ["model"] }, ...tool._meta } };
}
