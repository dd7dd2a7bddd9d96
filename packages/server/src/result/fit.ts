import { digest, Failure, isObject, type JsonObject, sizeOf } from "@hubward/core/internal";
import type { Answered } from "../call/answer.ts";
import type { Call } from "../call/call.ts";
import { type Cursor, writeCursor } from "../call/cursor.ts";
import { rendererFor } from "./csv.ts";
import type { Shown } from "./present.ts";
import { type Part, type Path, takeObject } from "./split.ts";

/** The part of a read's answer that its cursor asks for, within the limit, with `next` exactly when there is more. */
export function fitPage(call: Call, answered: Answered, cursor: Cursor): JsonObject {
  const { total, fingerprints, here: place = cursor.place } = answered;
  const { row = 0 } = cursor;
  const limit = call.settings.maxResultBytes;
  const { shown, after } = selectRows(answered, { ...cursor, place });

  function fingerprint(rest: Path): string | undefined {
    const unit = unitOf(rest);
    if (!unit) return undefined;
    const key = JSON.stringify([row, unit]);
    if (!fingerprints.has(key)) fingerprints.set(key, digest(unit.reduce(into, shown.value)).slice(0, 10));
    return fingerprints.get(key);
  }

  if (cursor.check !== fingerprint(cursor.path)) {
    throw new Failure("stale", "What you are reading has changed since its previous page.", {
      hint: "Call again without `cursor` to read it from the start.",
    });
  }
  const warnings = fitWarnings([...call.warnings], limit);
  const render = rendererFor(call);
  const measure = (page: JsonObject): number => Math.max(sizeOf(page), render ? Buffer.byteLength(render(page)) : 0);
  return shrink(shown, cursor.path, { limit, measure }, ({ value, rest }) => {
    const following = rest ? { place, row, path: rest, check: fingerprint(rest) } : after;
    return {
      ...value,
      ...(total !== undefined && { total }),
      ...(following && { next: { cursor: writeCursor(call, following) } }),
      ...(rest && unitOf(rest) && { continues: pointerTo(rest) }),
      ...warnings,
    };
  });
}

/** The answer with only the rows of the cursor's page, and where the read goes on after those. */
function selectRows({ shown, more, pageSize }: Answered, { place, row = 0 }: Cursor): { shown: Shown; after?: Cursor } {
  const { items } = shown.value;
  const atEnd = more && { place: more, path: [] };
  if (pageSize === undefined || !Array.isArray(items)) return { shown, after: atEnd };
  const end = row + pageSize;
  return {
    shown: { ...shown, value: { ...shown.value, items: items.slice(row, end) } },
    after: end < items.length ? { place, row: end, path: [] } : atEnd,
  };
}

/** For answers that cannot be asked for again: cuts what is over the limit, and says what that was. */
export function fitWhole(shown: Shown, warnings: Iterable<string>, limit: number): JsonObject {
  const fitted = fitWarnings([...warnings], limit);
  return shrink(shown, [], { limit, measure: sizeOf }, ({ value, rest }) => {
    if (!rest) return { ...value, ...fitted };
    const missing = sizeOf(shown.value) - sizeOf(value);
    const place = rest.filter((step) => typeof step === "string").join(".");
    const notice = `Cut to fit: ${missing} bytes are left out, from \`${place}\` on.`;
    return { ...value, warnings: [notice, ...(fitted.warnings ?? [])] };
  });
}

/** The size of what `wrap` adds depends on where the cut falls, so the budget is lowered until the whole fits. */
function shrink(
  { value, schema }: Shown,
  from: Path,
  { limit, measure }: { limit: number; measure: (result: JsonObject) => number },
  wrap: (part: Part<JsonObject>) => JsonObject,
): JsonObject {
  for (let budget = limit; ;) {
    const part = takeObject(value, schema, from, budget);
    if (!part) {
      throw new Failure("too_large", `No part of this answer fits in ${limit} bytes.`, {
        hint: "The operator can raise --max-result-bytes.",
      });
    }
    const result = wrap(part);
    const excess = measure(result) - limit;
    if (excess <= 0) return result;
    // CSV can be so much longer than its JSON that the excess is more than the whole part.
    const size = sizeOf(part.value);
    budget = Math.max(size - excess, Math.floor(size / 2));
  }
}

/** Warnings are repeated on every page, so they may take only a share of it. */
function fitWarnings(warnings: string[], limit: number): { warnings?: string[] } {
  if (warnings.length === 0) return {};
  const part = takeObject({ warnings }, {}, [], Math.floor(limit / 4));
  const kept = Array.isArray(part?.value.warnings) ? part.value.warnings.map(String) : [];
  return { warnings: part && !part.rest ? kept : [...kept, "(Warnings are cut here.)"] };
}

/** The path to the item or member that `rest` cuts in two. A cut between the rows of a list cuts nothing. */
function unitOf(rest: Path): Path | undefined {
  const depth = rest[0] === "items" ? 2 : 1;
  return rest.length > depth ? rest.slice(0, depth) : undefined;
}

function into(value: unknown, step: Path[number]): unknown {
  return isObject(value) || Array.isArray(value) ? Reflect.get(value, step) : undefined;
}

/** An item that is cut is always the first of its page. */
function pointerTo(rest: Path): string {
  const token = (step: Path[number]): string =>
    typeof step === "number" ? "0" : step.replaceAll("~", "~0").replaceAll("/", "~1");
  return `/${rest.slice(0, -1).map(token).join("/")}`;
}
