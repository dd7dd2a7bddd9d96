import type { PolicyLabel } from "@hubward/core/formats";
import type { JsonObject } from "@hubward/core/internal";
import type { Offered } from "../decision/surface.ts";
import { isPlainPath, valuesIn } from "./argument-rule.ts";
import { reachOf } from "./fields.ts";
import { forbidsPaths } from "./forbidden.ts";
import { globs } from "./globs.ts";

const LABELS = ["private", "public"] as const;

export type Label = (typeof LABELS)[number];

/** What a rule's `reads` or `writes` says of one call, and the paths that it goes by. */
export type Labeller = (call: Offered & { args: JsonObject }) => { label?: Label; places: string[] };

/**
 * `careful` is the label that lets less through: private for a read, and public for a write. One value that may be meant
 * by its globs gives it to the call. The other label takes every value to match its own globs exactly.
 */
export function compileLabel(written: PolicyLabel | undefined, careful: Label): Labeller {
  if (typeof written !== "object") {
    const label = LABELS.find((one) => one === written);
    return () => ({ label, places: [] });
  }
  const lenient = careful === "private" ? "public" : "private";
  const carefulGlobs = [written[careful] ?? []].flat();
  const [mayBeCareful, isLenient] = [forbidsPaths(carefulGlobs), globs(written[lenient] ?? [])];
  // A tool may walk a folder, or move it whole.
  const holdsCareful = globs(carefulGlobs.flatMap(foldersAbove), { nocase: true });

  return (call) => {
    const reaches = [written.field].flat().map((field) => reachOf(field, [], call));
    const fields = reaches.flatMap(({ own, related }) => [...own, ...related]);
    const values = [...new Set(fields)].flatMap((field) => valuesIn(call.args, field)).flat();
    const given = values.filter((value) => value != null);
    const places = given.filter((value) => typeof value === "string").map((path) => path.replace(/(?<=.)\/$/, ""));
    const inRepository = call.github !== undefined;
    const flagged = places.filter(
      (path) => !isPlainPath(path) || mayBeCareful(path, { inRepository }) || holdsCareful(path),
    );
    if (flagged.length > 0) return { label: careful, places: flagged };
    const isAll = places.length > 0 && places.length === given.length && places.every(isLenient);
    return { label: isAll ? lenient : undefined, places };
  };
}

/** The folders on the way to what `glob` matches. Below a `**` every path would be one, files too. */
function foldersAbove(glob: string): string[] {
  const parts = glob.split("/");
  const depth = parts.includes("**") ? parts.indexOf("**") : parts.length - 1;
  return Array.from({ length: depth }, (_, index) => parts.slice(0, index + 1).join("/")).filter(Boolean);
}
