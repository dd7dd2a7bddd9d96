import { memoryStore, type Store } from "@hubward/store";

/** Says whether a use of the store fails. `commit` fails after its transaction has been stored. */
type Fails = (use: string) => boolean;

/** A store that fails when told to, inside transactions too. `intact` is the same store, and never fails. */
export function unreliableStore(now?: () => number): { store: Store; intact: Store; fail: (when: Fails) => void } {
  const intact = memoryStore(now);
  let fails: Fails = () => false;
  const check = (use: string): void => {
    if (fails(use)) throw new Error("connect ECONNREFUSED");
  };

  function unreliable<Target extends object>(target: Target): Target {
    return new Proxy(target, {
      get(_, name): unknown {
        const member: unknown = Reflect.get(target, name);
        if (typeof member === "object" && member !== null) return unreliable(member);
        if (typeof member !== "function" || name === "now" || name === "close") return member;
        if (name === "transaction") return transaction;
        return async (...args: unknown[]): Promise<unknown> => {
          check(String(name));
          return Reflect.apply(member, target, args);
        };
      },
    });
  }

  const transaction: Store["transaction"] = async (work, options) => {
    const result = await intact.transaction((inner) => work(unreliable(inner)), options);
    check("commit");
    return result;
  };
  return { store: unreliable(intact), intact, fail: (when) => void (fails = when) };
}
