import { Audit } from "@hubward/changes";
import type { Store } from "@hubward/store";

/** Logs so many reads by the caller `filler`, each with its outcome. */
export function fillLog(store: Store, calls: number): Promise<void> {
  return store.transaction(async (transaction) => {
    const audit = new Audit(transaction, () => store.now());
    for (let call = 1; call <= calls; call++) {
      const number = await audit.decision({
        server: "sandbox",
        caller: "filler",
        tool: "issue_read",
        effect: "read",
        repository: "acme/busy",
        target: `#${call}`,
        arguments: { method: "get", owner: "acme", repo: "busy", issue_number: call },
        policy: "0123456789ab",
        rule: "reads",
        verdict: "allow",
        reason: "The policy allows it.",
        dispatched: true,
      });
      await audit.outcome(number, { outcome: "ok", duration_ms: 12 });
    }
  });
}
