import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "./state.ts";

/** Signs in with a reviewer's or an operator's key. */
export function KeyForm(): JSX.Element {
  const { signInWith } = useSession();
  const [key, setKey] = useState("");
  const [problem, setProblem] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    signInWith(key).catch((error: Error) => setProblem(error.message));
  }

  return (
    <form class="key-form" onSubmit={submit}>
      <input
        type="password"
        aria-label="Reviewer key"
        placeholder="Your reviewer key"
        autocomplete="current-password"
        value={key}
        onInput={({ currentTarget }) => {
          setKey(currentTarget.value);
          setProblem(undefined);
        }}
      />
      <button type="submit">Sign in</button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
