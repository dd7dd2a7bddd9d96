import type { JSX, Ref } from "preact";
import { useState } from "preact/hooks";
import { request, useApi } from "./api.ts";
import { isSubmit } from "./keys.ts";

const STORED_KEY = "reviewer-key";

interface Reviewer {
  /** Asks for the reviewer's key, if the store wants one. */
  keyField: JSX.Element | false;
  post: <Reply>(path: string, body: object) => Promise<Reply>;
}

/** Whoever is at the page, as the API wants them proved. It asks again whether a key is needed when `version` changes. */
export function useReviewer(version: unknown): Reviewer {
  const [key, setKey] = useState(sessionStorage.getItem(STORED_KEY) ?? "");
  const needsKey = useApi("reviewer", version).error !== undefined;
  return {
    keyField: needsKey && (
      <input
        type="password"
        aria-label="Reviewer key"
        placeholder="Your reviewer key"
        value={key}
        onInput={({ currentTarget }) => setKey(currentTarget.value)}
      />
    ),
    async post<Reply>(path: string, body: object) {
      const reply = await request<Reply>(path, { body, key: needsKey ? key.trim() : undefined });
      sessionStorage.setItem(STORED_KEY, key);
      return reply;
    },
  };
}

interface ButtonProps {
  kind: "approve" | "deny" | "undo";
  children: string;
  isAllowed: boolean;
  onPress: () => void;
  buttonRef?: Ref<HTMLButtonElement>;
}

/** Takes a single click or Ctrl+Enter. Space and Enter, which press other buttons, are part of any text. */
export function DecidingButton({ kind, children, isAllowed, onPress, buttonRef }: ButtonProps): JSX.Element {
  return (
    <button
      ref={buttonRef}
      class={kind}
      aria-disabled={!isAllowed}
      aria-description="Press Control+Enter"
      onClick={({ detail: clicks }) => clicks <= 1 && isAllowed && onPress()}
      onKeyDown={(event) => {
        ignoreText(event);
        if (isSubmit(event) && isAllowed) onPress();
      }}
      onKeyUp={ignoreText}
    >
      {children}
    </button>
  );
}

function ignoreText(event: KeyboardEvent): void {
  if (event.key === " " || event.key === "Enter") event.preventDefault();
}
