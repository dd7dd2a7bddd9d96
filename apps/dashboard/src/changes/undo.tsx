import type { UndoPreview } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../api.ts";
import { DecidingButton, useReviewer } from "../deciding.tsx";
import { useSettled } from "../hooks.ts";
import { Text } from "../parts.tsx";
import { plural } from "../sets/step.ts";

interface Props {
  id: string;
  preview: UndoPreview | undefined;
  onPreview: (preview?: UndoPreview) => void;
}

/** Asks for the preview of an undo, and then for its confirmation. */
export function Undo({ id, preview, onPreview }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { keyField, post } = useReviewer(problem);
  const isReady = useSettled(preview) && !isBusy;

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    await work().catch((error: unknown) => {
      setProblem(messageOf(error));
      onPreview();
    });
    setBusy(false);
  }
  const ask = async (): Promise<void> => onPreview(await post<UndoPreview>(`changes/${id}/undo-preview`, {}));
  async function confirm({ id: undo, digest }: UndoPreview): Promise<void> {
    await post(`undos/${undo}`, { digest });
    location.hash = `changes/${undo}`;
  }

  return (
    <footer>
      {problem && (
        <p class="notice bad" role="alert">
          <Text>{problem}</Text>
        </p>
      )}
      {keyField}
      <span class="hint muted">
        {isBusy && (preview ? "Undoing…" : "Looking at GitHub…")}
        {!isBusy && !preview && "You see what it would do first."}
      </span>
      {/* Cancel comes last, under a pointer that is still on Undo. */}
      {preview?.id && (
        <DecidingButton kind="undo" isAllowed={isReady} onPress={() => void attempt(() => confirm(preview))}>
          {`Confirm ${plural(preview.steps.length, "write")}`}
        </DecidingButton>
      )}
      <button
        aria-disabled={isBusy}
        onClick={({ detail: clicks }) => clicks <= 1 && !isBusy && (preview ? onPreview() : void attempt(ask))}
      >
        {preview ? "Cancel" : "Undo…"}
      </button>
    </footer>
  );
}
