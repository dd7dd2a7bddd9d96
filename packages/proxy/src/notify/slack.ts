import type { Notice } from "@hubward/changes";
import { type Format, inert } from "./message.ts";

const HEADINGS: Record<Notice["state"], string> = {
  pending: "Waiting for review",
  approved: "Approved",
  denied: "Denied",
  expired: "Expired",
  withdrawn: "Withdrawn",
};

/** For Slack's incoming webhooks. Only our own link is markup, and nothing is unfurled. */
export const slackFormat: Format = ({ review: { id, state, summary, caller, repository, reviewer, url } }) => {
  const heading = `${HEADINGS[state]}${reviewer ? ` by ${inert(reviewer)}` : ""}`;
  const place = repository && !summary.includes(inert(repository)) ? ` in ${inert(repository)}` : "";
  const line = escape(`${heading}: ${summary}${place}, for ${inert(caller)}`);
  const link = url ? `<${escape(url)}|Open review ${id}>` : `\`hubward approvals show ${id}\``;
  return {
    body: JSON.stringify({
      // For push notifications, and for the programs that take Slack's form without its blocks.
      text: `${line}\n${link}`,
      blocks: [
        { type: "section", text: { type: "plain_text", text: line, emoji: false } },
        { type: "context", elements: [{ type: "mrkdwn", text: link, verbatim: true }] },
      ],
      unfurl_links: false,
      unfurl_media: false,
    }),
  };
};

function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
