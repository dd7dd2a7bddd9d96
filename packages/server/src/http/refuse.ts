import { httpRefusal } from "@hubward/mcp/internal";

/** `challenge` holds the parameters of a `WWW-Authenticate` header. */
export function refuse(status: number, message: string, challenge?: Record<string, string>): Response {
  const parameters = Object.entries(challenge ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return httpRefusal(status, message, challenge && { "WWW-Authenticate": `Bearer ${parameters.join(", ")}` });
}
