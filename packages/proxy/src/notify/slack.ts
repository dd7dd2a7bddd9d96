import { describeTally } from "@hubward/changes";
import type { Notification } from "@hubward/core/formats";
import { type Format, inert } from "./message.ts";

const HEADINGS: Record<Notification["type"], string> = {
  "review.pending": "Waiting for review",
  "review.updated": "Still waiting for review",
  "review.approved": "Approved",
  "review.denied": "Denied",
  "review.expired": "Expired",
  "review.withdrawn": "Withdrawn",
};

/** For Slack's incoming webhooks. Only our own link is markup, and nothing is unfurled. */
export const slackFormat: Format = ({ notification: { type, data } }) => {
  const { id, summary, caller, repository, approvals, reviewer, url } = data;
  const heading = `${HEADINGS[type]}${reviewer ? ` by ${inert(reviewer)}` : ""}`;
  const place = repository && !summary.includes(inert(repository)) ? ` in ${inert(repository)}` : "";
  const tally = describeTally(approvals);
  const line = escape(`${heading}: ${summary}${place}, for ${inert(caller)}${tally ? `\n${inert(tally)}` : ""}`);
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
