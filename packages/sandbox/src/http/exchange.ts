import type { Reply } from "../rest/reply.ts";

export interface Request {
  method: string;
  url: URL;
  /** By name in lower case. */
  headers: Record<string, string>;
  body: string;
}

export interface Response {
  status: number;
  /** By name in lower case. */
  headers: Record<string, string>;
  body: Buffer;
}

/** A request and what became of it. */
export interface Exchange {
  request: Request;
  /** The template of the route that served it, if the sandbox has one. */
  route: string | undefined;
  /** Absent when a fault left the request unanswered. */
  response: Response | undefined;
  /** Whether a fault made or changed the response. */
  forged: boolean;
}

export function encode({ status, headers, json, bytes }: Reply): Response {
  if (json === undefined) return { status, headers: { ...headers }, body: bytes ?? Buffer.alloc(0) };
  const type = { "content-type": "application/json; charset=utf-8" };
  return { status, headers: { ...type, ...headers }, body: Buffer.from(JSON.stringify(json)) };
}
