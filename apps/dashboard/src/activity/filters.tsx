import type { Overview } from "@hubward/proxy/dashboard";
import type { ActivityChoices } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { Choice, Moment, Search, useFields } from "../fields.tsx";
import { useQuery } from "../routes.ts";

const CHOICES_EVERY_MS = 15_000;
const EFFECTS: Record<string, string> = {
  read: "read",
  write: "any write",
  risky: "risky or destructive",
  destructive: "destructive",
};

export function Filters({ results }: Pick<Overview, "results">): JSX.Element {
  const [filter] = useQuery();
  const { data: choices } = useApi<ActivityChoices>("activity/choices", undefined, CHOICES_EVERY_MS);
  const [isUnfolded, setUnfolded] = useState(false);
  const field = useFields();
  const count = Object.keys(filter).filter((name) => name !== "search").length;
  return (
    <div class="filters" role="search">
      <div class="words">
        <Search label="Search activity" {...field("search")} />
        <button class="narrow" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          Filters{count > 0 && ` (${count})`}
        </button>
        {Object.keys(filter).length > 0 && (
          <a class="link" href="#/activity">
            Clear
          </a>
        )}
      </div>
      <div class={isUnfolded ? "choices" : "choices folded"}>
        <Moment label="From" {...field("since")} />
        <Moment label="Until" {...field("until")} />
        <Choice label="Caller" among={choices?.callers} {...field("caller")} />
        <Choice label="Server" among={choices?.servers} {...field("server")} />
        <Choice label="Repository" among={choices?.repositories} {...field("repository")} />
        <Choice label="Tool" among={choices?.tools} {...field("tool")} />
        <Choice label="Effect" among={Object.keys(EFFECTS)} spell={(one) => EFFECTS[one] ?? one} {...field("effect")} />
        <Choice label="Result" among={results} spell={(word) => word.replaceAll("_", " ")} {...field("result")} />
      </div>
    </div>
  );
}
