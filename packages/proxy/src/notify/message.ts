import { type Notice, parseStored } from "@hubward/changes";
import type { Notification } from "@hubward/core/formats";
import { redactJson, truncate } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";
import type { OutboxRow } from "@hubward/store/internal";
import { addressAt } from "../identity/address.ts";

const MAX_TEXT = 200;

/** A notice as it may leave. */
export interface Message {
  /** The same at every attempt. */
  id: string;
  notification: Notification;
}

/** Turns a message into the request of one attempt. */
export type Format = (message: Message) => { body: string; headers?: Record<string, string> };

export function toMessage(
  { id, created_at, body }: OutboxRow,
  publicUrl: string | undefined,
  secrets: string[],
): Message {
  const { isUpdate, ...review } = redactJson(parseStored<Notice>(body), secrets);
  const url = publicUrl && `${addressAt(publicUrl, "/dashboard/")}#/reviews/${review.id}`;
  const notification: Notification = {
    version: "hubward-notification/v1",
    type: `review.${isUpdate ? "updated" : review.state}`,
    timestamp: new Date(created_at).toISOString(),
    data: { ...review, summary: inert(review.summary), tool: inert(review.tool), url },
  };
  return { id, notification };
}

const LOOKALIKES: Record<string, string> = {
  "@": "＠",
  "#": "＃",
  "<": "‹",
  ">": "›",
  "[": "⟦",
  "]": "⟧",
  ":": "∶",
  ".": "․",
};
/** What starts a mention, a channel's name, markup or a scheme, and the dot of a host's name or address. */
const ACTIVE = /[@<>[\]]|#(?!\d+(?![\w-]))|:(?=\S)|[.。．｡](?=\p{L})|(?<=\d\.\d{1,3}\.\d{1,3})\.(?=\d)/gu;

/**
 * One line that reads the same, and in which no chat program finds a mention or a link. Escaping would not do: each has
 * its own, and they link bare addresses and names. A summary names branches and tags, which an agent can choose.
 */
export function inert(text: string): string {
  const line = truncate(stripInvisible(text).replaceAll(/[\s\p{Cc}]+/gu, " "), MAX_TEXT);
  return line.replaceAll(ACTIVE, (character) => LOOKALIKES[character] ?? "․");
}
