import { digest, Failure, isObject, type JsonObject } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { type Cursor, writeCursor } from "../call/cursor.ts";
import type { Place } from "../operation.ts";
import { rendererFor } from "./csv.ts";
import type { Shown } from "./present.ts";
import { type Part, type Path, sizeOf, takeObject } from "./split.ts";

interface Paging {
  cursor: Cursor;
  more?: Place;
  total?: number;
}

/** The part of a read's answer that its cursor asks for, within the limit, with `next` exactly when there is more. */
export function fitPage(call: Call, shown: Shown, { cursor, more, total }: Paging): JsonObject {
  const limit = call.settings.maxResultBytes;
  if (cursor.check !== fingerprint(shown.value, cursor.path)) {
    throw new Failure("stale", "What you are reading has changed since its previous page.", {
      hint: "Call again without `cursor` to read it from the start.",
    });
  }
  const warnings = fitWarnings([...call.warnings], limit);
  const render = rendererFor(call);
  const measure = (page: JsonObject): number => Math.max(sizeOf(page), render ? Buffer.byteLength(render(page)) : 0);
  return shrink(shown, cursor.path, { limit, measure }, ({ value, rest }) => {
    const following = rest
      ? { place: cursor.place, path: rest, check: fingerprint(shown.value, rest) }
      : more && { place: more, path: [] };
    return {
      ...value,
      ...(total !== undefined && { total }),
      ...(following && { next: { cursor: writeCursor(call, following) } }),
      ...(rest && unitOf(rest) && { continues: pointerTo(rest) }),
      ...warnings,
    };
  });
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

function fingerprint(whole: JsonObject, rest: Path): string | undefined {
  const unit = unitOf(rest);
  const into = (value: unknown, step: Path[number]): unknown =>
    isObject(value) || Array.isArray(value) ? Reflect.get(value, step) : undefined;
  return unit && digest(unit.reduce(into, whole)).slice(0, 10);
}

/** An item that is cut is always the first of its page. */
function pointerTo(rest: Path): string {
  const token = (step: Path[number]): string =>
    typeof step === "number" ? "0" : step.replaceAll("~", "~0").replaceAll("/", "~1");
  return `/${rest.slice(0, -1).map(token).join("/")}`;
}
