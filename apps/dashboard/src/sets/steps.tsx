import type { NotUndone } from "@hubward/core";
import { type Group, isNotable, outline } from "@hubward/core/outline";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Badge } from "../parts.tsx";
import { plural, Text } from "../text.tsx";
import { FoldRow, StepRow, Tally } from "./rows.tsx";
import { positionsOf, type Sheet, spellReferences, type Step } from "./step.ts";

interface Tier {
  title: string;
  tone?: string;
  has: (step: Step) => boolean;
}

/** A step is shown in the first that has it. Where a policy reviews everything, the third has all that is left. */
const TIERS: Tier[] = [
  { title: "Stopped here", tone: "bad", has: ({ status }) => status === "failed" || status === "unknown" },
  { title: "Risky, or cannot be undone", tone: "warn", has: (step) => isNotable({ ...step, concern: undefined }) },
  { title: "Need a person", has: isNotable },
  { title: "Other steps", has: () => true },
];

const NONE = new Map<string, string>();

type Props = { steps: Step[] } & Partial<Pick<Sheet, "leftOut" | "striking" | "code">>;

/** The steps of a set: what needs a look first, then by repository and target, with repeats folded. */
export function Steps({ steps, leftOut = NONE, striking, code }: Props): JSX.Element {
  const [isAllOpen, setAllOpen] = useState(false);
  const tiers = useMemo(() => arrange(steps), [steps]);
  const sheet: Sheet = { leftOut, striking, code, isAllOpen, positions: positionsOf(steps) };
  const repositories = new Set(steps.flatMap(({ repository }) => repository ?? []));
  return (
    <div class="set">
      <div class="overview">
        <span>
          <b>{plural(steps.length, "step")}</b>
          {repositories.size > 1 && ` in ${repositories.size} repositories`}
          {steps.length > 1 && <span class="muted">, which run in the order of their numbers</span>}
        </span>
        <Tally of={steps} />
        <button class="plain" onClick={() => setAllOpen(!isAllOpen)}>
          {isAllOpen ? "Close all" : "Open all"}
        </button>
      </div>
      {tiers.map(({ title, tone = "", count, groups }) => (
        <section key={title} class={`tier ${tone}`} aria-label={title}>
          {(tiers.length > 1 || tone) && (
            <h2>
              {title} <span class="muted">{count}</span>
            </h2>
          )}
          {groups.map((group, index) => (
            <Repository key={group.repository ?? index} group={group} sheet={sheet} />
          ))}
        </section>
      ))}
    </div>
  );
}

function arrange(steps: Step[]): (Tier & { count: number; groups: Group[] })[] {
  return TIERS.flatMap((tier) => {
    const own = steps.filter((step) => TIERS.find(({ has }) => has(step)) === tier);
    const { notable, ordinary } = outline(own.toSorted((a, b) => gravityOf(b) - gravityOf(a)));
    return own.length === 0 ? [] : { ...tier, count: own.length, groups: [...notable, ...ordinary] };
  });
}

function gravityOf({ effect, irreversible }: Step): number {
  return Number(effect === "destructive") + Number(irreversible !== undefined);
}

function Repository({ group, sheet }: { group: Group; sheet: Sheet }): JSX.Element {
  return (
    <>
      <p class="label">
        <Text>{group.repository ?? "Outside any repository"}</Text>{" "}
        {group.public !== undefined && <Badge>{group.public ? "public" : "private"}</Badge>}
      </p>
      <ul class="steps">
        {group.folds.map((fold) =>
          fold.steps.length > 1 ? (
            <FoldRow key={fold.steps[0].id} fold={fold} sheet={sheet} />
          ) : (
            <StepRow key={fold.steps[0].id} step={fold.steps[0]} sheet={sheet} />
          ),
        )}
      </ul>
    </>
  );
}

/** What an undo leaves as it is. `among` has the steps of the set that it takes back, if they are known. */
export function LeftAsItIs({
  entries = [],
  among = [],
}: {
  entries?: NotUndone[];
  among?: Step[];
}): JSX.Element | null {
  if (entries.length === 0) return null;
  const positions = positionsOf(among);
  const summaries = new Map(among.map((step) => [step.id, spellReferences(step.summary, step, positions)]));
  const reasons = [...new Set(entries.map(({ reason }) => reason))];
  const nameOf = ({ step }: NotUndone): string => summaries.get(step) ?? `Step ${step}`;
  return (
    <section class="tier warn" aria-label="Not undone">
      <h2>
        Not undone <span class="muted">{entries.length}</span>
      </h2>
      {reasons.map((reason) => (
        <p key={reason} class="kept">
          <b>
            <Text>
              {entries
                .filter((entry) => entry.reason === reason)
                .map(nameOf)
                .join(" · ")}
            </Text>
          </b>
          <Text>{reason}</Text>
        </p>
      ))}
    </section>
  );
}
