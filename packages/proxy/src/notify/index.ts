export { type Notifier, type NotifierOptions, startNotifier } from "./notifier.ts";
export { slackFormat } from "./slack.ts";
export { webhookFormat } from "./webhook.ts";
