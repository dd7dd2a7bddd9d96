import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KeyForm } from "./key-form.tsx";
import { useSession } from "./state.ts";

/** Who is signed in, and the way out. On loopback, where anyone with the address may look, it takes the key. */
export function SessionBadge(): JSX.Element {
  const { name, groups, roles, signedIn, signIn, signOut } = useSession();
  const [problem, setProblem] = useState<string>();
  if (!signedIn && signIn.key) return <KeyForm />;
  return (
    <span class="session">
      <bdi title={groups.length > 0 ? `Groups: ${groups.join(", ")}` : undefined}>{name}</bdi>
      {signedIn && <small>{roles.at(-1)}</small>}
      {signedIn && (
        <button onClick={() => void signOut().catch((error: Error) => setProblem(error.message))}>Sign out</button>
      )}
      {problem && <span role="alert">You are still signed in. {problem}</span>}
    </span>
  );
}
