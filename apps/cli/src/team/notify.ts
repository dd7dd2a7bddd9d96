import { messageOf, namesIn, proxySettings } from "@hubward/core/internal";
import { type Notifier, type NotifierOptions, slackFormat, startNotifier, webhookFormat } from "@hubward/proxy/notify";
import type { NOTIFY } from "../options/notify-tables.ts";
import type { TEAM } from "../options/proxy-tables.ts";
import type { Values } from "../options/table.ts";

const SLACK_HOSTS = ["hooks.slack.com", "hooks.slack-gov.com"];
const TO_MAKE_ONE = 'To make one: echo "whsec_$(openssl rand -base64 32)"';

/** Starts posting to `--notify-url`. It throws for settings under which no message could be sent. */
export function startNotifying(
  url: string,
  { notifyFormat, publicUrl }: Values<typeof NOTIFY & typeof TEAM>,
  options: Pick<NotifierOptions, "store" | "secrets" | "log">,
): Promise<Notifier> {
  const { hostname, protocol } = new URL(url);
  if (protocol === "https:") proxySettings(process.env);
  const isSlack = notifyFormat ? notifyFormat === "slack" : SLACK_HOSTS.includes(hostname);
  return startNotifier({ ...options, url, publicUrl, format: isSlack ? slackFormat : signedFormat() });
}

function signedFormat(): NotifierOptions["format"] {
  const secrets = namesIn([process.env.HUBWARD_NOTIFY_SECRET ?? ""]);
  if (secrets.length === 0)
    throw new Error(
      `--notify-url needs a signing secret in HUBWARD_NOTIFY_SECRET, or --notify-format slack. ${TO_MAKE_ONE}`,
    );
  try {
    return webhookFormat(secrets);
  } catch (error) {
    throw new Error(`HUBWARD_NOTIFY_SECRET cannot be used. ${messageOf(error)} ${TO_MAKE_ONE}`);
  }
}
