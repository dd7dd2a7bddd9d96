import type { Review } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { Ago, Badge } from "../parts.tsx";
import { ListRow } from "../split.tsx";
import { Text } from "../text.tsx";

interface Props {
  title: string;
  reviews: Review[];
  /** How many rows come before these. */
  above: number;
  /** The open call. */
  id: string | undefined;
}

export function Queue({ title, reviews, above, id }: Props): JSX.Element | null {
  if (reviews.length === 0) return null;
  return (
    <nav aria-label={title}>
      <p class="label">{title}</p>
      <div class="card">
        {reviews.map((review, index) => (
          <ListRow key={review.id} to={`/reviews/${review.id}`} position={above + index} isOpen={review.id === id}>
            <Row {...review} />
          </ListRow>
        ))}
      </div>
    </nav>
  );
}

function Row(review: Review): JSX.Element {
  const { id, state, result, summary, excerpt, caller, place, server, created_at, approvals, could_leak } = review;
  const isWaiting = state === "pending";
  return (
    <>
      <span class="spread">
        <b class="clipped">
          <Text>{summary}</Text>
        </b>
        {isWaiting ? could_leak && <Badge>could_leak</Badge> : <Badge>{result}</Badge>}
      </span>
      <span class="spread muted">
        <span class="clipped">
          <Text>{excerpt}</Text>
        </span>
        {isWaiting && approvals.needed > 1 && <Badge>{`${approvals.given.length} of ${approvals.needed}`}</Badge>}
      </span>
      <small class="clipped muted">
        <Text>{caller}</Text> · <Text>{place || server}</Text>
      </small>
      <small class="spread muted">
        <Ago time={created_at} />
        <code>{id}</code>
      </small>
    </>
  );
}
