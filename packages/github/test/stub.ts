import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { Failure } from "@hubward/core/internal";
import { onTestFinished } from "vitest";
import { createGitHub, type GitHub, type GitHubOptions, type Reader, resolveHost, type Writer } from "../src/index.ts";

export const TOKEN = "ghp_0123456789abcdefghijklmnopqrstuvwxyz";
export const REPO = { owner: "acme", repo: "app" };

export interface Seen {
  method: string;
  /** Without the `/api/v3` in front. */
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export type Answer = (response: ServerResponse, request: Seen) => void;

export interface Stub {
  origin: string;
  server: Server;
  seen: Seen[];
}

/** A server on loopback for the length of one test. It gives `answers` in turn, then repeats the last. */
export async function serve(...answers: Answer[]): Promise<Stub> {
  const seen: Seen[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { method = "", url = "", headers } = request;
      const received = { method, url: url.replace(/^\/api\/v3/, ""), headers, body };
      seen.push(received);
      answers[Math.min(seen.length, answers.length) - 1]?.(response, received);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  return { origin: `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`, server, seen };
}

export interface Clients {
  github: GitHub;
  reader: Reader;
  writer: Writer;
  warnings: string[];
}

export function connect(origin: string, options: Partial<GitHubOptions> = {}): Clients {
  const github = createGitHub({ host: resolveHost(origin), userAgent: "hubward-test", env: {}, ...options });
  onTestFinished(() => github.close());
  const warnings: string[] = [];
  const access = { token: TOKEN, warn: (message: string) => void warnings.push(message) };
  return { github, reader: github.reader(access), writer: github.writer(access), warnings };
}

/** A server with clients aimed at it. */
export async function stub(...answers: Answer[]): Promise<Stub & Clients> {
  const served = await serve(...answers);
  return { ...served, ...connect(served.origin) };
}

export function answer(status: number, body: object | string = "", headers: Record<string, string> = {}): Answer {
  const payload = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  return (response) => response.writeHead(status, headers).end(payload);
}

export const reset: Answer = (response) => response.socket?.resetAndDestroy();
export const hang: Answer = () => {};
export const cut: Answer = (response) =>
  response.writeHead(200, { "content-length": 100 }).write('{"id":', () => response.destroy());

export function readRepo(reader: Reader): Promise<unknown> {
  return reader.rest("GET /repos/{owner}/{repo}", REPO);
}

export function openIssue(writer: Writer): Promise<unknown> {
  return writer.rest("POST /repos/{owner}/{repo}/issues", { ...REPO, title: "Crash" });
}

export function openLog(reader: Reader): Promise<AsyncIterable<Uint8Array>> {
  return reader.stream("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { ...REPO, job_id: 7 });
}

export async function failure(promise: Promise<unknown>): Promise<Failure> {
  const outcome = await promise.then(
    () => new Error("Expected a failure, but it succeeded."),
    (error: unknown) => error,
  );
  if (outcome instanceof Failure) return outcome;
  throw outcome;
}
