import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: unknown;
  at: number;
}

/** A stand-in for a provider, on loopback. A number from `answer` is an error status. */
export async function startProvider(
  answer: (request: Received, index: number) => object | number,
): Promise<{ url: string; received: Received[] }> {
  const received: Received[] = [];
  const server = createServer((incoming, outgoing) => {
    void text(incoming).then((body) => {
      const request: Received = {
        path: incoming.url,
        headers: incoming.headers,
        body: JSON.parse(body),
        at: performance.now(),
      };
      const reply = answer(request, received.push(request) - 1);
      const error = { error: { message: `Refused ${incoming.headers.authorization}` } };
      outgoing.writeHead(typeof reply === "number" ? reply : 200, {
        "content-type": "application/json",
        "retry-after-ms": "1",
      });
      outgoing.end(JSON.stringify(typeof reply === "number" ? error : reply));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  return { url: `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}/v1`, received };
}

/** A reply of OpenAI's chat completions. */
export function completion(content: string, tool?: string, args = "{}"): object {
  const calls = tool && [{ id: "call_1", type: "function", function: { name: tool, arguments: args } }];
  return {
    choices: [
      {
        index: 0,
        message: { role: "assistant", content, tool_calls: calls },
        finish_reason: tool ? "tool_calls" : "stop",
      },
    ],
    usage: { prompt_tokens: 11, completion_tokens: 5 },
  };
}
