import { userInfo } from "node:os";

/** The caller on stdio: whoever runs this command. */
export function localUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has a number but no name.
    return `uid-${process.getuid?.()}`;
  }
}
