/**
 * The names by which pins are keyed, so that two writes to one thing use one name. Those of a repository's own things
 * start with `#`, `@` or `/`, and `qualify` puts the repository before them.
 */
export const resource = {
  /** Issues and pull requests share their numbers. */
  issue: (number: number): string => `#${number}`,
  branch: (name: string): string => `@${name}`,
  file: (branch: string, path: string): string => `@${branch}:${path}`,
  /** Anything else in a repository, such as `/labels/bug`. */
  inRepository: (kind: string, id: string | number): string => `/${kind}/${id}`,
  /** A thing in no repository, such as `gist:1f2e`. */
  elsewhere: (kind: string, id: string | number): string => `${kind}:${id}`,
};

export function qualify(repository: string, name: string): string {
  return /^[#@/]/.test(name) ? repository + name : name;
}
