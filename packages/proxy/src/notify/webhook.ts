import { createHmac } from "node:crypto";
import type { Format } from "./message.ts";

const SECRET = /^(?:whsec_)?((?:[A-Za-z\d+/]{4}){8,}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?)$/;

/** Standard Webhooks, with a signature for each of `secrets`, so that one can be replaced without a gap. */
export function webhookFormat(secrets: string[]): Format {
  const keys = secrets.map((secret) => {
    const [, encoded] = SECRET.exec(secret) ?? [];
    if (encoded === undefined) throw new Error("A signing secret is `whsec_` and at least 24 bytes in base64.");
    return Buffer.from(encoded, "base64");
  });
  return ({ id, notification }) => {
    const body = JSON.stringify(notification);
    const sentAt = String(Math.floor(Date.now() / 1000));
    const signatures = keys.map(
      (key) => `v1,${createHmac("sha256", key).update(`${id}.${sentAt}.${body}`).digest("base64")}`,
    );
    return {
      body,
      headers: { "webhook-id": id, "webhook-timestamp": sentAt, "webhook-signature": signatures.join(" ") },
    };
  };
}
