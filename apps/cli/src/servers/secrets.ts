import { secretsOf } from "../secrets.ts";
import type { Launch, Remote } from "./entries.ts";
import type { Variables } from "./variables.ts";

/** One long word of letters and digits. A path, a host or a setting must not vanish from every result. */
const OPAQUE = /^(?=.*\d)(?=.*[a-z])(?![/.])(?!(?:[a-z\d]{1,12}[-_./]){2,}[a-z\d]{1,11}$)[\w+/=.~-]{20,}$/i;

/** The values of an entry that are secrets, by their names or by their looks. */
export function secretsIn(target: Launch | Remote, { used, passwords }: Variables): string[] {
  const given =
    "url" in target
      ? { ...Object.fromEntries(new URL(target.url).searchParams), ...target.headers }
      : { ...flagsIn(target.args), ...target.env };
  const settings = Object.values("url" in target ? given : target.env);
  const opaque = settings.map((value) => value.trim().replace(/^\w+ /, "")).filter((value) => OPAQUE.test(value));
  return [
    ...secretsOf({ header: given }, "url" in target ? { ...used, url: target.url } : used),
    ...opaque,
    ...passwords,
  ];
}

/** `--api-key VALUE` and `--api-key=VALUE` by their names, and every word by its place, for a URL's password. */
function flagsIn(args: string[]): Record<string, string> {
  return Object.fromEntries(
    args.map((word, index) => {
      const [, name, value = args[index + 1] ?? ""] = /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
      return name === undefined ? [String(index), word] : [name, value];
    }),
  );
}
