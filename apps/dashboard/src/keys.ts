import { useLayoutEffect } from "preact/hooks";

/** A key that leaves what is on screen waits this long, in case it is the first letter of a word. */
const ALONE_MS = 400;
/** Typing is over after this long without a character. */
const PAUSE_MS = 2000;

type Actions = Record<string, () => void>;

interface Shortcuts {
  /** These only move the focus, so they act at once. */
  focus?: Actions;
  /** These open another call or page, so they act only when no text follows. */
  go?: Actions;
}

const mounted = new Set<Shortcuts>();
let typedAt = -Infinity;
let queued: string[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Single-key shortcuts. Text never sets them off, whether or not a field has the focus. Escape leaves a field. */
export function useKeys(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    mounted.add(shortcuts);
    return () => void mounted.delete(shortcuts);
  });
}

export function listenForKeys(): void {
  addEventListener("keydown", press);
  addEventListener("pointerdown", reset);
}

/** Ctrl+Enter or ⌘+Enter, pressed afresh. No text holds it, unlike Enter, Space and Tab. */
export function isSubmit({ key, ctrlKey, metaKey, repeat, isComposing }: KeyboardEvent): boolean {
  return key === "Enter" && (ctrlKey || metaKey) && !repeat && !isComposing;
}

function press(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, altKey, repeat, timeStamp } = event;
  const field = target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target : undefined;
  if (key === "Escape") field?.blur();
  if (key === "Escape" || isSubmit(event)) return reset();
  if (ctrlKey || metaKey || altKey) return;

  const isTyping = timeStamp - typedAt < PAUSE_MS;
  if (!field && !isTyping && !repeat) {
    if (find("go", key)) return enqueue(key);
    const focus = queued.length === 0 && find("focus", key);
    if (focus) {
      event.preventDefault();
      return focus();
    }
  }
  // Space and Enter are text only after other text. Alone, they scroll or follow a link.
  const isSeparator = key === " " || key === "Enter";
  if (isSeparator ? isTyping || queued.length > 0 : isCharacter(event)) {
    reset();
    typedAt = timeStamp;
    if (field) return;
    event.preventDefault();
    // The first letter may have been taken for a shortcut, and have put the focus on a button.
    if (target instanceof HTMLElement) target.blur();
  }
}

/** Keys that type nothing have names, such as `Tab` and `F5`. So do the three that are listed here. */
function isCharacter({ key, isComposing }: KeyboardEvent): boolean {
  return isComposing || !/^\w{2,}$/.test(key) || ["Backspace", "Dead", "Process"].includes(key);
}

function find(kind: keyof Shortcuts, key: string): (() => void) | undefined {
  return Array.from(mounted, (shortcuts) => shortcuts[kind]?.[key]).find(Boolean);
}

function enqueue(key: string): void {
  queued.push(key);
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const one of queued.splice(0)) find("go", one)?.();
  }, ALONE_MS);
}

function reset(): void {
  typedAt = -Infinity;
  queued = [];
}
