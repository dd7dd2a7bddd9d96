import type { Refusal } from "../world/refusal.ts";

export interface EmptyReply {
  status: number;
  headers?: Record<string, string>;
  json?: never;
  bytes?: never;
}

export interface JsonReply<Json> extends Omit<EmptyReply, "json"> {
  json: Json;
}

export interface BytesReply extends Omit<EmptyReply, "bytes"> {
  bytes: Buffer;
}

export type Reply = EmptyReply | JsonReply<unknown> | BytesReply;

export const DOCUMENTATION_URL = "https://docs.github.com/rest";
export const RAW = "application/vnd.github.raw; charset=utf-8";
export const PATCH = "application/vnd.github.patch; charset=utf-8";
export const DIFF = "application/vnd.github.diff; charset=utf-8";

export function ok<Json>(json: Json, headers?: Record<string, string>): JsonReply<Json> {
  return { status: 200, headers, json };
}

export function created<Json>(json: Json): JsonReply<Json> {
  return { status: 201, json };
}

export function accepted<Json>(json: Json): JsonReply<Json> {
  return { status: 202, json };
}

export function noContent(): EmptyReply {
  return { status: 204 };
}

export function bytes(content: Buffer | string, contentType: string): BytesReply {
  const body = typeof content === "string" ? Buffer.from(content) : content;
  return { status: 200, headers: { "content-type": contentType }, bytes: body };
}

export function refused({ status, message, errors }: Refusal): Reply {
  const details = errors.length > 0 && { errors };
  return { status, json: { message, ...details, documentation_url: DOCUMENTATION_URL, status: String(status) } };
}

/** Whether the `Accept` header asks for one of GitHub's media types, such as `raw` or `diff`. */
export function wants({ accept }: { accept: string }, mediaType: string): boolean {
  return new RegExp(`application/vnd\\.github(\\.v3)?\\.${mediaType}\\b`).test(accept);
}
