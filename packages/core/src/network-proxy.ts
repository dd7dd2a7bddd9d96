export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** Every member is set, so that undici does not look at the process's own environment. */
export function proxySettings(env: Record<string, string | undefined>): ProxySettings {
  const value = (env.https_proxy || env.HTTPS_PROXY || "").trim();
  // curl and gh read a bare `host:port` as http.
  const httpsProxy = value === "" || value.includes("://") ? value : `http://${value}`;
  if (httpsProxy !== "" && !/^(?:https?|socks5?):$/.test(URL.parse(httpsProxy)?.protocol ?? "")) {
    // The value is not repeated, since it may hold a password.
    throw new Error("HTTPS_PROXY is not a proxy's URL. Write it like http://proxy.example.com:8080.");
  }
  // Plain http only ever goes to this machine, which a proxy could not reach.
  return { httpProxy: "", httpsProxy, noProxy: (env.no_proxy || env.NO_PROXY || "").trim() };
}
