import type { Service } from "@hubward/mcp";
import { APP_MIME_TYPE } from "@hubward/mcp/internal";
import type { ComposeOptions } from "./context.ts";

const URI = "ui://hubward/change-set";
const VIEWS = new Map(["apply_changes", "undo_changes"].map((tool) => [tool, URI]));

/** What a service gains by the view of a set. Hosts find it through its tools, so it is not listed for a model to read. */
export function offerView({ resources }: Service, { loadView }: ComposeOptions): Pick<Service, "views" | "resources"> {
  if (!resources || !loadView) return {};
  return {
    views: VIEWS,
    resources: {
      list: (host) => resources.list(host),
      templates: (host) => resources.templates(host),
      async read(request) {
        if (request.uri !== URI) return resources.read(request);
        const _meta = { ui: { prefersBorder: true } };
        return { contents: [{ uri: URI, mimeType: APP_MIME_TYPE, text: await loadView(), _meta }] };
      },
    },
  };
}
