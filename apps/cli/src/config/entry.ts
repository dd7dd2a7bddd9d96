/** A server that the host starts. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** Variables that the server needs and the entry may only name. */
  secrets: string[];
}

/** A server that is already running. */
export interface Remote {
  url: string;
  /** A caller's key is sent. Without it, the host finds out from the server whether and where to sign its user in. */
  key?: { variable?: string };
  /** The host's client at an issuer that does not let it register by itself. */
  clientId?: string;
}

/** Where a key is taken from, unless the user has said or the host can ask. */
export const KEY_VARIABLE = "HUBWARD_CALLER_KEY";

export type Entry = Launch | Remote;

/** The configuration that most hosts read. */
export function serversJson(server: object, key = "mcpServers", others: object = {}): string {
  return JSON.stringify({ [key]: { hubward: server }, ...others }, undefined, 2);
}
