import type { Session } from "@hubward/proxy/dashboard";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { request } from "../api.ts";
import { SignInPage } from "./sign-in.tsx";
import { SessionContext } from "./state.ts";

/** A session can end elsewhere: in another tab, by its age, or with its key. */
const CHECK_MS = 3000;

/** Shows its children to whoever may see the dashboard, and the sign-in to all others. The address stays as it is. */
export function SignedIn({ children }: { children: ComponentChildren }): JSX.Element {
  const [session, setSession] = useState<Session>();
  const [problem, setProblem] = useState<string>();
  const changes = useRef(0);

  useEffect(() => {
    async function check(): Promise<void> {
      const before = changes.current;
      const now = await request<Session>("session");
      // An answer that was on its way during a sign-in is out of date.
      if (before === changes.current) setSession((last) => (JSON.stringify(last) === JSON.stringify(now) ? last : now));
    }
    const poll = (): void => void check().catch((error: Error) => setProblem(error.message));
    const timer = setInterval(poll, CHECK_MS);
    poll();
    return () => clearInterval(timer);
  }, []);

  const state = useMemo(() => {
    function adopt(next: Session): void {
      changes.current += 1;
      setSession(next);
    }
    return (
      session && {
        ...session,
        // A key goes in the body, where any character is allowed, and the cookie stands for it from then on.
        signInWith: async (key: string) => adopt(await request<Session>("session", { body: { key } })),
        signOut: async () => adopt(await request<Session>("session", { method: "DELETE" })),
      }
    );
  }, [session]);

  if (!state) return <main class="sign-in">{problem && <p role="alert">{problem}</p>}</main>;
  return (
    <SessionContext.Provider value={state}>
      {state.may.includes("see") ? children : <SignInPage />}
    </SessionContext.Provider>
  );
}
