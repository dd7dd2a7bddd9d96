import { readdirSync, readFileSync } from "node:fs";

/** What a process and all below it hold now. */
export interface TreeMemory {
  ownBytes: number;
  /** Resident memory, in which pages that processes share, such as Node's own code, count once for each. */
  totalBytes: number;
  /** The same with each shared page counted once. */
  proportionalBytes: number;
  /** The processes below it that run a server. */
  servers: number;
}

/** From Linux's `/proc`. */
export function readTreeMemory(root: number): TreeMemory {
  const pids = listTree(root);
  const rollups = pids.map((pid) => read(pid, "smaps_rollup"));
  const sum = (field: RegExp, of = rollups): number =>
    of.reduce((bytes, rollup) => bytes + Number(field.exec(rollup)?.[1] ?? 0) * 1024, 0);
  return {
    ownBytes: sum(/^Rss:\s+(\d+)/m, rollups.slice(0, 1)),
    totalBytes: sum(/^Rss:\s+(\d+)/m),
    proportionalBytes: sum(/^Pss:\s+(\d+)/m),
    servers: pids.filter((pid) => /server-(?:filesystem|memory)/.test(read(pid, "cmdline"))).length,
  };
}

function listTree(root: number): number[] {
  const pids = readdirSync("/proc").map(Number).filter(Number.isInteger);
  const parents = new Map(pids.map((pid) => [pid, Number(read(pid, "stat").split(") ")[1]?.split(" ")[1])]));
  const from = (top: number): number[] => [top, ...pids.filter((pid) => parents.get(pid) === top).flatMap(from)];
  return from(root);
}

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // It has ended meanwhile.
    return "";
  }
}
