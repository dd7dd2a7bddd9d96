import { choice, httpUrl } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const NOTIFY = {
  notifyUrl: { kind: httpUrl, secret: true, variable: "HUBWARD_NOTIFY_URL", help: "Where to post each waiting review and its fate" },
  notifyFormat: { kind: choice("FORMAT", ["webhook", "slack"]), variable: "HUBWARD_NOTIFY_FORMAT", help: "webhook, signed with $HUBWARD_NOTIFY_SECRET, or slack, which is the default for Slack's own URLs" },
} satisfies Table;
