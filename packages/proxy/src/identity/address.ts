/** Where `path` is under a gateway's public address, however that was typed. */
export function addressAt(publicUrl: string, path: string): string {
  const { origin, pathname } = new URL(publicUrl);
  return origin + pathname.replace(/\/+$/, "") + path;
}

/** Whether nobody on the way can read or change what is sent to `url`. */
export function isPrivateChannel(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}
