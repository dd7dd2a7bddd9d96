import type { LogPartSeed } from "@hubward/core/formats";
import type { Job, Step } from "./run.ts";

const CHUNK_CHARACTERS = 64 * 1024;

/** A job's log as GitHub's runner writes it: a byte order mark, then a timestamp before every line. */
export function* logOf({ steps }: Job): Iterable<Buffer> {
  yield Buffer.from("\uFEFF");
  for (const step of steps.filter(({ conclusion }) => conclusion !== "skipped")) {
    const stamp = `${step.startedAt.toISOString().slice(0, -1)}0000Z `;
    let startsLine = true;
    for (const { text, repeat = 1 } of partsOf(step)) {
      const stamped = (times: number, isStart: boolean): Buffer =>
        Buffer.from((isStart ? stamp : "") + text.repeat(times).replaceAll(/\n(?!$)/g, `\n${stamp}`));
      const perChunk = Math.min(Math.ceil(CHUNK_CHARACTERS / text.length), repeat);
      const first = repeat % perChunk || perChunk;
      yield stamped(first, startsLine);
      startsLine = text.endsWith("\n");
      const chunk = stamped(perChunk, startsLine);
      for (let done = first; done < repeat; done += perChunk) yield chunk;
    }
  }
}

function partsOf({ run, output, conclusion }: Step): LogPartSeed[] {
  const script = run?.split("\n").map((line) => `\x1B[36;1m${line}\x1B[0m\n`);
  const texts = [
    script && `##[group]Run ${run?.split("\n")[0]}\n${script.join("")}shell: /usr/bin/bash -e {0}\n##[endgroup]\n`,
    ...output,
    output.at(-1)?.text.endsWith("\n") === false && "\n",
    conclusion === "failure" && "##[error]Process completed with exit code 1.\n",
    (conclusion === "cancelled" || conclusion === "timed_out") && "##[error]The operation was canceled.\n",
  ];
  return texts.flatMap((part) => (typeof part === "string" ? { text: part } : part || []));
}
