/** Where one GitHub lives. No URL ends in a slash. */
export interface Host {
  /** As people and `gh` name it: `github.com`, `acme.ghe.com`, `git.example.com:8443`. */
  name: string;
  web: string;
  rest: string;
  graphql: string;
  uploads: string;
}

const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** The host that a name or URL stands for; github.com when there is none. Any path is ignored. */
export function resolveHost(value = ""): Host {
  const url = parseHost(value.trim() || "github.com");
  const cloud = cloudName(url.hostname);
  if (cloud !== undefined) {
    const rest = `https://api.${cloud}`;
    return {
      name: cloud,
      web: `https://${cloud}`,
      rest,
      graphql: `${rest}/graphql`,
      uploads: `https://uploads.${cloud}`,
    };
  }
  const web = url.origin;
  return { name: url.host, web, rest: `${web}/api/v3`, graphql: `${web}/api/graphql`, uploads: `${web}/api/uploads` };
}

function parseHost(value: string): URL {
  // Checked first, so that no later message repeats a password.
  if (value.includes("@")) throw new Error("The GitHub host must not contain a user name, password or token.");
  const url = URL.parse(value.includes("://") ? value : `https://${value}`);
  if (
    url === null ||
    !["https:", "http:"].includes(url.protocol) ||
    /^[/.]|^https?:?\/(?!\/)|^https?\/\//i.test(value)
  ) {
    throw new Error(`"${value}" is not a GitHub host. Give a name or URL such as https://git.example.com.`);
  }
  if (url.protocol === "http:" && !isLoopback(url)) {
    throw new Error(
      `The GitHub host ${url.host} needs https; http is allowed only for localhost, 127.0.0.1 and [::1].`,
    );
  }
  return url;
}

/** `github.com` or `TENANT.ghe.com` for any name below those; nothing for an Enterprise Server. */
export function cloudName(hostname: string): string | undefined {
  return /(?:^|\.)(github\.com|(?:[^.]+\.)?ghe\.com)\.?$/.exec(hostname)?.[1];
}

export function isLoopback(url: URL): boolean {
  return LOOPBACK.has(url.hostname);
}

/** Whether `url` belongs to the API. An Enterprise Server serves pages and downloads from the same origin. */
export function isApiUrl(host: Host, url: URL): boolean {
  const address = `${url.origin}${url.pathname}/`;
  return [host.rest, host.graphql, host.uploads].some((base) => address.startsWith(`${base}/`));
}
