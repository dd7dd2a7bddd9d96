// Loaded before a server that would listen on every interface. It gets a free port on loopback instead, and prints it.
import { Server } from "node:net";

const listen = Object.getOwnPropertyDescriptor(Server.prototype, "listen").value;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => process.stdout.write(`http://127.0.0.1:${this.address().port}/mcp\n`));
};
