import type { JSX, Ref } from "preact";
import { isSubmit } from "./keys.ts";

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
