import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer, request, type RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { stringify } from "yaml";

/** The sandbox's own hosts, as `127.0.0.1:PORT`. */
export interface Hosts {
  web: string;
  api: string;
  storage: string;
}

export interface Bridge {
  env: Record<string, string>;
  close: () => Promise<void>;
}

/**
 * `gh` insists on HTTPS, except through the socket in its `http_unix_socket` setting. It then sends every request there,
 * whatever the host, so this makes such a socket and a configuration that names it.
 */
export async function openBridge(hosts: Hosts, token: string): Promise<Bridge> {
  const folder = await mkdtemp(join(tmpdir(), "hubward-gh-"));
  const socket = join(folder, "socket");
  const server = createServer(forwardTo(hosts));
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  };
  try {
    await writeFile(join(folder, "config.yml"), stringify({ version: "1", http_unix_socket: socket }));
    await once(server.listen(socket), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  // Without the port, as gh reads the host of a git remote.
  const env = {
    GH_CONFIG_DIR: folder,
    GH_HOST: "127.0.0.1",
    GH_ENTERPRISE_TOKEN: token,
    GH_NO_UPDATE_NOTIFIER: "1",
    GH_TELEMETRY: "false",
  };
  return { env, close };
}

function forwardTo({ web, api, storage }: Hosts): RequestListener {
  return (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const host = [api, storage].find((own) => own === headers.host) ?? web;
    // gh tells hosts apart by name alone, so it takes the storage for the API.
    if (host === storage) delete headers.authorization;
    const onward = request(`http://${host}`, { method, path, headers, agent: false }, (reply) =>
      pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.headers), () => {}),
    );
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward);
  };
}
