import { Journal } from "@hubward/changes";
import { describeFaults } from "@hubward/core/formats";
import { redact } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Values } from "@hubward/store/internal";
import { memoryValues } from "@hubward/store/values";
import type { LoadOptions } from "./policy/load.ts";
import type { Diagnostic } from "./policy/policy.ts";
import { type LivePolicy, type PolicyView, watchPolicy } from "./policy/watch.ts";
import { type Records, recordsIn } from "./records/index.ts";
import { PolicyEdits } from "./records/policy-edits.ts";

export interface CommonOptions {
  /** The policy's file. */
  policy: string;
  store: Store;
  /** What only this process remembers. Proxies that serve the same local host must share it. */
  localValues?: Values;
  /** How long the journal keeps this proxy's writes; 30 by default. */
  journalDays?: number;
  /** Credentials to redact, beside those of well-known shapes. */
  secrets?: string[];
  /** Takes what the operator should know. */
  log?: (line: string) => void;
}

/** What a proxy has once, however many servers are behind it. */
export interface Commons {
  records: Records;
  journal: Journal;
  localValues: Values;
  /** The policy as it reads for the server at `index`. */
  policyFor(index: number): PolicyView;
  /** Writes to `log` those of `faults` that have not been reported since the last edit. */
  report(faults: Diagnostic[], log: (line: string) => void): void;
  /** Stops following the policy, and closes the rest after `servers`. */
  close(servers: { close(): Promise<void> }[]): Promise<void>;
}

/** Rejects with a `FormatError` if the policy does not load for one of `servers`. */
export async function openCommons(options: CommonOptions, servers: LoadOptions[]): Promise<Commons> {
  const { policy: file, store, localValues = memoryValues(), secrets = [], log = () => {} } = options;
  const records = recordsIn(store);
  const journal = new Journal(store, (line) => log(redact(line, secrets)), { days: options.journalDays });
  const edits = new PolicyEdits(store, file, secrets, log);
  const reported = new Set<string>();
  const watch = await watchPolicy(file, servers, (sight) => edits.note(sight), onReload).catch(
    async (error: unknown) => {
      await edits.close();
      throw error;
    },
  );
  const indexing = records.activity.index.follow();
  reportAnew();

  function onReload({ broken, current }: LivePolicy): void {
    if (broken) return log(`The policy in force is unchanged, because the file is broken:\n${broken.message}`);
    log(`Policy ${current.version} is now in force.`);
    reportAnew();
  }

  function reportAnew(): void {
    reported.clear();
    for (const { current } of watch.views) report(current.diagnostics, log);
  }

  function report(faults: Diagnostic[], write: (line: string) => void): void {
    const errors = faults.filter(({ severity }) => severity === "error");
    const warnings = faults.filter(({ severity }) => severity === "warning");
    for (const line of [errors, warnings].flatMap((some) => describeFaults(file, some))) {
      if (!reported.has(line)) write(line);
      reported.add(line);
    }
  }

  return {
    records,
    journal,
    localValues,
    report,
    policyFor(index) {
      const view = watch.views[index];
      if (!view) throw new RangeError(`The policy was not loaded for server ${index}.`);
      return view;
    },
    async close(proxies) {
      watch.close();
      await Promise.all([indexing, edits, ...proxies].map((one) => one.close()));
      await journal.flush();
    },
  };
}
