import { readdir, readFile } from "node:fs/promises";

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
export async function readTreeMemory(root: number): Promise<TreeMemory> {
  const pids = await listTree(root);
  const readAll = (file: string): Promise<string[]> => Promise.all(pids.map((pid) => read(pid, file)));
  const [rollups, commands] = await Promise.all([readAll("smaps_rollup"), readAll("cmdline")]);
  const sum = (field: RegExp, of = rollups): number =>
    of.reduce((bytes, rollup) => bytes + Number(field.exec(rollup)?.[1] ?? 0) * 1024, 0);
  return {
    ownBytes: sum(/^Rss:\s+(\d+)/m, rollups.slice(0, 1)),
    totalBytes: sum(/^Rss:\s+(\d+)/m),
    proportionalBytes: sum(/^Pss:\s+(\d+)/m),
    servers: commands.filter((command) => /server-(?:filesystem|memory)/.test(command)).length,
  };
}

async function listTree(root: number): Promise<number[]> {
  const pids = (await readdir("/proc")).map(Number).filter(Number.isInteger);
  const parents = await Promise.all(pids.map(async (pid) => (await read(pid, "stat")).split(") ")[1]?.split(" ")[1]));
  const from = (top: number): number[] => [top, ...pids.filter((_, at) => Number(parents[at]) === top).flatMap(from)];
  return from(root);
}

/** Nothing, for a process that has ended meanwhile. */
function read(pid: number, file: string): Promise<string> {
  return readFile(`/proc/${pid}/${file}`, "utf8").catch(() => "");
}
