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
