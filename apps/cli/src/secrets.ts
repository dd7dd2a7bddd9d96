import { existsSync } from "node:fs";
import { dirname, isAbsolute, parse } from "node:path";
import { mayHoldPassword, namesIn } from "@hubward/core/internal";
import { findOwnerTokens } from "@hubward/github/internal";

/** Some of the words also end a compound, as in PGPASSWORD. A number may follow, as in API_KEY_2. */
const SECRET_NAME =
  /(?:TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE|APIKEY|AUTHORIZATION|CREDENTIAL|KEY_BASE|_PWD|(?:^|_)(?:KEY|PASS|PAT|AUTH|DSN|COOKIE))S?(?:_?\d+|_B(?:ASE)?64)?$/;
/** Keys that name things and open nothing. */
const PLAIN_KEY = /(?:^|_)(?:PUBLIC|PROJECT|CACHE|SORT|PARTITION)_KEYS?$/;

/** The values in the environment, `--header` and `--notify-url` that seem to be secrets, whatever their shape. */
export function secretsOf(
  { header = {}, notifyUrl }: { header?: Record<string, string>; notifyUrl?: string },
  env = process.env,
): string[] {
  const found = [...Object.entries(env), ...Object.entries(header)].flatMap(([name, value = ""]) =>
    secretsIn(name.toUpperCase().replaceAll("-", "_"), value.trim()),
  );
  return [...found, ...(notifyUrl ? [notifyUrl] : []), ...findOwnerTokens(env).map(({ token }) => token)];
}

function secretsIn(name: string, value: string): string[] {
  const password = URL.parse(value)?.password;
  if (password) return [value, password];
  if (name === "HUBWARD_STORE") return mayHoldPassword(value) ? [value] : [];
  if (name === "HUBWARD_NOTIFY_SECRET") return namesIn(value);
  const isSecret = SECRET_NAME.test(name) && !PLAIN_KEY.test(name) && !isPath(value);
  return isSecret ? [value.replace(/^(Bearer|Basic) /i, "")] : [];
}

/** A secret in base64 may begin with a slash too, but not with a folder that exists. */
function isPath(value: string): boolean {
  if (/^(?:~|\.\.?)[\\/]|^[\w./-]+\.(?:pem|key|json|p12|pfx)$/.test(value)) return true;
  const folder = dirname(value);
  return isAbsolute(value) && existsSync(folder === parse(value).root ? value : folder);
}
