import type { UndoPreview } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request, toApiError } from "../api.ts";
import { DecidingButton } from "../deciding.tsx";
import { useSettled } from "../hooks.ts";
import { go } from "../routes.ts";
import { useSession } from "../session/index.ts";
import { plural, Sentence } from "../text.tsx";

interface Props {
  id: string;
  preview: UndoPreview | undefined;
  onPreview: (preview?: UndoPreview) => void;
}

/** Asks for the preview of an undo, and then for its confirmation. */
export function Undo({ id, preview, onPreview }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { may, limit } = useSession();
  const mayUndo = may.includes("undo");
  const isReady = useSettled(preview) && !isBusy;

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (isBusy || !mayUndo) return;
    setBusy(true);
    setProblem(undefined);
    await work().catch((error: unknown) => {
      setProblem(toApiError(error).message);
      onPreview();
    });
    setBusy(false);
  }
  const ask = async (): Promise<void> =>
    onPreview(await request<UndoPreview>(`changes/${id}/undo-preview`, { body: {} }));
  async function confirm({ id: undo, digest }: UndoPreview): Promise<void> {
    await request(`undos/${undo}`, { body: { digest } });
    go(`/changes/${undo}`);
  }

  return (
    <footer>
      {problem && (
        <p class="notice bad" role="alert">
          <Sentence>{problem}</Sentence>
        </p>
      )}
      <span class="hint muted">
        {isBusy && (preview ? "Undoing…" : "Looking at GitHub…")}
        {!isBusy && !preview && <Sentence>{mayUndo ? "You see what it would do first." : limit}</Sentence>}
      </span>
      {/* Cancel comes last, under a pointer that is still on Undo. */}
      {preview?.id && (
        <DecidingButton kind="undo" isAllowed={isReady} onPress={() => void attempt(() => confirm(preview))}>
          {`Confirm ${plural(preview.steps.length, "write")}`}
        </DecidingButton>
      )}
      <button
        aria-disabled={isBusy || !(mayUndo || preview)}
        onClick={({ detail: clicks }) => clicks <= 1 && !isBusy && (preview ? onPreview() : void attempt(ask))}
      >
        {preview ? "Cancel" : "Undo…"}
      </button>
    </footer>
  );
}
