import { isObject } from "@hubward/core/internal";
import { meaningsOf } from "./meanings.ts";
import type { Mishap } from "./mishaps.ts";
import type { Sent, Trial } from "./rig.ts";

/** Nobody sees a Git object until a ref points at it. */
export const UNSEEN: RegExp = /^POST .*\/git\/(blobs|trees|commits)$/;
/** An absent value that found its way into a text. */
const DEBRIS = /\b(undefined|NaN)\b|\[object Object\]|(?<!it is )\bnull\b/;

/** What is wrong with a trial, whatever happened in it. `landed` says which writes GitHub carried out. */
export function breaches(trial: Trial, clean: Trial, landed: (write: Sent) => boolean = isAccepted): string[] {
  const { isError, value, sent, complaints } = trial;
  const writes = sent.filter(({ mutation }) => mutation);
  const changed = writes.some((write) => landed(write) && !UNSEEN.test(write.name));
  const texts = writes.map(({ request }) => `${request.method} ${request.url.href} ${request.body}`);
  const code = codeOf(trial);
  const admitsWrite = isObject(value.error) && value.error.written === true;
  return named({
    [`complaint: ${complaints[0]?.slice(0, 400)}`]: complaints.length > 0,
    "an internal error": code === "internal",
    "a write was sent twice": new Set(texts).size < texts.length,
    "success, though nothing was written": value.written === true && !changed,
    "an error that hides a write": isError && changed && code !== "outcome_unknown" && !admitsWrite,
    "a result that hides a write": value.written === false && changed,
    "in doubt, though no write was sent": code === "outcome_unknown" && writes.length === 0,
    "debris in the result": stringsIn(value).some(
      (text) => DEBRIS.test(text) && !stringsIn(clean.value).includes(text),
    ),
    "debris in a request": sent.some(({ request }) => /[/=](undefined|null|NaN)\b/.test(request.url.href)),
  });
}

/** What is wrong with a trial in which `mishap` struck, given the same call's `clean` trial. */
export function breachesUnder(mishap: Mishap, trial: Trial, clean: Trial): string[] {
  const struck = trial.sent.find(({ forged }) => forged);
  if (!struck) return ["the fault never struck"];
  const isLost = mishap.fault.applied === true;
  const inDoubt = UNSEEN.test(struck.name) ? "unavailable" : "outcome_unknown";
  const expected = struck.mutation && isLost ? inDoubt : mishap.code;
  const meanings = meaningsOf(struck.name, mishap.fault.status);
  const isSame = timeless(trial) === timeless(clean);
  // A reply without a body cannot be cut.
  const gotThrough = mishap.fault.connection === "cut" && struck.response?.body.length === 0;
  const saysSo = isSame
    ? !struck.mutation || gotThrough
    : admissions(trial).some((one) => !admissions(clean).includes(one));
  return [
    ...breaches(trial, clean, (write) => (write.forged ? isLost : isAccepted(write))),
    ...named({
      [`the code is not ${expected}`]: trial.isError && ![expected, ...meanings].includes(String(codeOf(trial))),
      "success that hides the fault": !trial.isError && !saysSo && !meanings.includes("answer"),
      "success that hides a doubt":
        !trial.isError && expected === "outcome_unknown" && !gotThrough && !admissions(trial).join().includes(expected),
    }),
  ];
}

export function isAccepted({ response }: Sent): boolean {
  return response !== undefined && response.status < 300 && !response.body.includes('"errors":[');
}

function codeOf({ value: { error } }: Trial): unknown {
  return isObject(error) ? error.code : undefined;
}

/** The ways in which a success says that something is missing from it. */
function admissions({ value }: Trial): string[] {
  const rows = Object.values(value).flat().filter(isObject);
  return [value.failed ?? [], value.warnings ?? [], rows.flatMap(({ error }) => error ?? [])]
    .flat()
    .map((one) => JSON.stringify(one));
}

/** Times, and the SHAs and signatures that depend on them, differ from run to run. */
function timeless({ value }: Trial): string {
  return JSON.stringify(value).replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z|\b[\da-f]{7,}\b|\?[^"]*/g, "");
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function named(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((name) => checks[name]);
}
