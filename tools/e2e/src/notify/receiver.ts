import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { onTestFinished } from "vitest";
import { z } from "zod";

export interface Post {
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: string;
  status: number;
}

type Reply = [status: number, headers?: Record<string, string>];

export interface Receiver {
  url: string;
  secret: string;
  posts: Post[];
  /** The payloads that it has accepted. It throws if one is not signed with `secret`. */
  events: (secret?: string) => z.infer<typeof Event>[];
}

const Event = z.looseObject({ type: z.string(), data: z.looseObject({ id: z.string() }) });

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

/** Takes notifications on loopback until the test ends. */
export async function startReceiver(reply: (body: string) => Reply | Promise<Reply> = () => [204]): Promise<Receiver> {
  const [posts, secret]: [Post[], string] = [[], newSecret()];
  const server = createServer((request, response) => {
    const answer = async (): Promise<void> => {
      const body = await text(request);
      const [status, headers] = await reply(body);
      posts.push({ path: request.url, headers: request.headers, body, status });
      response.writeHead(status, headers).end();
    };
    answer().catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}/hooks/s3cr3t-path`,
    secret,
    posts,
    events: (key = secret) =>
      posts
        .filter(({ status }) => status < 300)
        .map(({ body, headers }) =>
          Event.parse(new Webhook(key).verify(body, z.record(z.string(), z.string()).parse(headers))),
        ),
  };
}
