import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SessionBadge } from "./badge.tsx";
import { KeyForm } from "./key-form.tsx";
import { useSession } from "./state.ts";

/** The address holds only the name of a problem, so that no link can put words on this page. */
const PROBLEMS = new Map([
  ["expired", "That sign-in took too long, or began in another browser. Try again."],
  ["refused", "Your organization's sign-in was cancelled or refused."],
  ["unnamed", "Your organization has not confirmed your name or groups. Is your email address verified?"],
  ["failed", "The sign-in failed. The gateway's error output has the cause."],
]);

export function SignInPage(): JSX.Element {
  const { signedIn, signIn, limit } = useSession();
  const [problem] = useState(PROBLEMS.get(new URLSearchParams(location.search).get("sign-in") ?? ""));
  useEffect(() => {
    document.title = "Sign in to Hubward";
    history.replaceState(null, "", location.pathname + location.hash);
  }, []);

  return (
    <main class="sign-in">
      <img src="icon.svg" alt="" width="36" height="36" />
      <h1>{signedIn ? "You have no access" : "Sign in to Hubward"}</h1>
      <p>{signedIn ? limit : "Reviewers and operators decide here what agents may do."}</p>
      {problem && <p role="alert">{problem}</p>}
      {signedIn && <SessionBadge />}
      {!signedIn && signIn.oidc && (
        // A browser sends no server the part after #, so it is handed over to come back to.
        <button class="organization" onClick={() => location.assign(`sign-in?to=${encodeURIComponent(location.hash)}`)}>
          Sign in with your organization
        </button>
      )}
      {!signedIn && signIn.key && <KeyForm />}
    </main>
  );
}
