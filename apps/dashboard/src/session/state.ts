import type { Session } from "@hubward/proxy/dashboard";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export interface SessionState extends Session {
  /** Rejects with a message for the person. */
  signInWith: (key: string) => Promise<void>;
  signOut: () => Promise<void>;
}

export const SessionContext = createContext<SessionState | undefined>(undefined);

/** Who is at the page, and what they may do. */
export function useSession(): SessionState {
  const session = useContext(SessionContext);
  if (!session) throw new Error("useSession needs a SignedIn around it.");
  return session;
}

/** A key goes in the body, where any character is allowed, and the cookie stands for it from then on. */
export async function requestSession(method: "GET" | "POST" | "DELETE", body?: { key: string }): Promise<Session> {
  const request = { method, body: body && JSON.stringify(body) };
  const response = await fetch("api/session", request).catch(() => undefined);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the reply is typed by its route
  const reply = (await response?.json().catch(() => undefined)) as (Session & { error?: string }) | undefined;
  if (!reply) throw new Error("The dashboard is not answering.");
  if (!response?.ok) throw new Error(reply.error);
  return reply;
}
