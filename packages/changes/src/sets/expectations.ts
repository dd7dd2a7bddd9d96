import type { Preview } from "@hubward/core";
import { Failure, mapValues } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Setting } from "../keeper.ts";
import { movedPins, movedSharedPins, type Pins } from "../pins.ts";
import type { StepProgress } from "../progress.ts";
import { toPins } from "../relay.ts";
import { withoutPath } from "./footprint.ts";
import type { Job, SetStep } from "./job.ts";

/** What the steps that have run say of the state in which a later one must find its target. */
export class Expectations implements Setting {
  readonly #job: Job;
  readonly #fates = new Map<string, "made" | "changed">();
  /** The commits that someone has been shown, and those that the set has made on top of them. */
  readonly #seen = new Set<unknown>();
  readonly #own = new Set<unknown>();

  constructor(job: Job, previews: StepPreview[] = []) {
    this.#job = job;
    for (const { pins, target, position } of previews) {
      // An inverse is held to the commit that its write has found, which its preview may have been too early to show.
      const all = [toPins(pins), job.steps[position - 1]?.undoes?.expects ?? {}].flatMap((some) => Object.values(some));
      for (const sha of [target?.head, ...all.map(({ head_sha }) => head_sha)]) this.#seen.add(sha);
    }
    for (const progress of job.progress.values()) this.add(progress);
  }

  readonly earlier: Setting["earlier"] = (name) =>
    this.#fates.get(withoutPath(name)) === "made" ? "made" : this.#fates.get(name);

  add({ changed = [], made = [], commits = [] }: StepProgress): void {
    for (const name of changed) if (!this.#fates.has(name)) this.#fates.set(name, "changed");
    for (const name of made) this.#fates.set(name, "made");
    for (const sha of commits) this.#own.add(sha);
  }

  /** Whether a write builds on a commit that nobody has been shown. */
  isOnUnseen({ target }: Preview): boolean {
    return typeof target?.head === "string" && /^[\da-f]{40,}$/.test(target.head) && !this.#knows(target.head);
  }

  /** Names the pins of `now` that have moved by any doing but the set's own. */
  findMoved(shown: StepPreview, now: Preview): string[] {
    if (now.unchanged) return [];
    const { progress } = this.#job;
    const left = progress.get(shown.id)?.pins;
    // What an inverse expects is checked by itself, and may come about only through the steps before it.
    const expects = this.#job.steps[shown.position - 1]?.undoes?.expects ?? {};
    const expected = mapValues(left ?? toPins(shown.pins), (values, name) => ({ ...values, ...expects[name] }));
    const current = toPins(now.pins);
    const changed = new Set(shown.after.flatMap((id) => progress.get(id)?.changed ?? []));
    // Until it is pinned to what the steps before it have left, it is held to what those have not touched.
    const isHeld = (name: string): boolean =>
      left !== undefined ||
      shown.after.length === 0 ||
      (name in expected && name in current && !changed.has(withoutPath(name)));
    const held = (pins: Pins): Pins => Object.fromEntries(Object.entries(pins).filter(([name]) => isHeld(name)));
    // A release's notes list what has been merged, and so grow with the set's own merges.
    const isOwn = (value: unknown, pin: string): boolean =>
      this.#own.has(value) ||
      (pin === "notes" && this.#own.size > 0) ||
      (pin === "labels" && left === undefined && this.followsLabelChange(shown));
    const withoutOwn = mapValues(held(current), (values, name) =>
      mapValues(values, (value, pin) => (isOwn(value, pin) ? expected[name]?.[pin] : value)),
    );
    return [...new Set([...movedPins(held(expected), withoutOwn), ...this.#findUnseenHeads(now)])];
  }

  followsLabelChange({ after }: StepPreview): boolean {
    const { steps, progress } = this.#job;
    return steps.some(
      ({ id, tool }) => tool === "label_write" && after.includes(id) && progress.get(id)?.status === "done",
    );
  }

  /** The same since a step was staged. Another token may be shown other things, so only what both have counts. */
  findMovedSinceStaging({ staged }: SetStep, now: Preview): string[] {
    if (!staged || now.unchanged) return [];
    const untouched = Object.entries(toPins(now.pins)).filter(([name]) => !this.earlier(name.toLowerCase()));
    const withoutOwn = mapValues(Object.fromEntries(untouched), (values) =>
      Object.fromEntries(Object.entries(values).filter(([, value]) => !this.#own.has(value))),
    );
    return movedSharedPins(staged.pins, withoutOwn);
  }

  /** Code is never merged, approved or built on unless it was shown or is the set's own. */
  #findUnseenHeads({ repository = "", pins }: Preview): string[] {
    if (this.#fates.get(`*/${repository.split("/")[1]?.toLowerCase()}`) === "made") return [];
    return Object.entries(toPins(pins))
      .filter(([, { head_sha }]) => head_sha !== undefined && !this.#knows(head_sha))
      .map(([name]) => `head_sha of ${name}`);
  }

  #knows(sha: unknown): boolean {
    return this.#seen.has(sha) || this.#own.has(sha);
  }
}

/** Why an inverse must not be sent, if its target is no longer as the write left it. */
export function findUnmet({ undoes }: SetStep, now: Preview): Failure | undefined {
  const expected = undoes?.expects ?? {};
  const current = toPins(now.pins);
  const relevant = mapValues(expected, (values, name) => mapValues(values, (_, pin) => current[name]?.[pin]));
  const moved = now.unchanged ? [] : movedPins(expected, relevant);
  if (moved.length === 0) return undefined;
  return new Failure("stale", `Changed since it was written: ${moved.join(", ")}.`, { hint: "Tell the user." });
}
