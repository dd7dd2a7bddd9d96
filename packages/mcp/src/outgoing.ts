import type { JSONRPCMessage, McpServer } from "@modelcontextprotocol/server";

/** Has `rewrite` see each message last, also on the transports that the SDK makes for itself. */
export function rewriteOutgoing(shell: McpServer, rewrite: (message: JSONRPCMessage) => JSONRPCMessage): McpServer {
  const connect = shell.server.connect.bind(shell.server);
  shell.server.connect = (transport) => {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(rewrite(message), options);
    return connect(transport);
  };
  return shell;
}
