import type { Review } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../keys.ts";
import { currentId, go } from "../routes.ts";
import { useSession } from "../session/index.ts";
import { Split } from "../split.tsx";
import { Empty } from "../states.tsx";
import { Detail } from "./detail.tsx";
import { Queue } from "./queue.tsx";

const EARLIER_ROWS = 20;

interface Props {
  reviews: Review[];
  id: string | undefined;
  onChange: () => void;
}

export function ReviewsPage({ reviews, id, onChange }: Props): JSX.Element {
  const { name } = useSession();
  const [rows, setRows] = useState(EARLIER_ROWS);
  const waiting = reviews.filter(({ state }) => state === "pending");
  // However old, these can still be taken back.
  const unused = reviews.filter(({ state }) => state === "approved").toReversed();
  const ended = reviews.filter(({ state }) => state !== "pending" && state !== "approved").toReversed();
  const earlier = ended.slice(0, rows);
  const listed = [...waiting, ...unused, ...earlier];
  const open = reviews.find((review) => review.id === id);
  const left = waiting.filter(({ approvals }) => !approvals.given.some(({ by }) => by === name));
  const others = left.filter((review) => review !== open);
  const next = others.find(({ created_at }) => open && created_at >= open.created_at) ?? others[0];

  // A call that is decided while it is open moves down the list, and `j` goes on from where it was.
  const seenWaiting = useRef<string>();
  if (open && left.includes(open)) seenWaiting.current = id;
  else if (seenWaiting.current !== id) seenWaiting.current = undefined;
  function step(by: 1 | -1): void {
    const from = currentId();
    const isJustDecided = open && !left.includes(open) && from === seenWaiting.current;
    const to = (isJustDecided && by === 1 && next) || listed[listed.findIndex((review) => review.id === from) + by];
    if (to) go(`/reviews/${to.id}`, { replace: true });
  }
  useKeys({ go: { j: () => step(1), k: () => step(-1) } });

  const list = listed.length > 0 && (
    <>
      <Queue title="Waiting" reviews={waiting} above={0} id={id} />
      <Queue title="Approved, not yet used" reviews={unused} above={waiting.length} id={id} />
      <Queue title="Earlier" reviews={earlier} above={waiting.length + unused.length} id={id} />
      {ended.length > rows && <button onClick={() => setRows(rows * 3)}>Show more</button>}
      <p class="keys muted">
        <kbd>j</kbd> <kbd>k</kbd> move · <kbd>1</kbd>–<kbd>5</kbd> pages
        <br />
        <kbd>a</kbd> approve or <kbd>d</kbd> deny, then <kbd>Ctrl</kbd>+<kbd>Enter</kbd>
      </p>
    </>
  );
  return (
    <Split title="Reviews" path="/reviews" id={id} first={(left[0] ?? waiting[0])?.id} list={list}>
      {id ? (
        <Detail key={id} id={id} listed={open} onward={{ id: next?.id, count: others.length }} onChange={onChange} />
      ) : (
        waiting.length === 0 && (
          <Empty title="Nothing is waiting for you">
            A call that the policy wants reviewed appears here, and runs only once you approve it.
          </Empty>
        )
      )}
    </Split>
  );
}
