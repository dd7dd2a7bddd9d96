import { codeOf } from "@hubward/core/internal";

export function isPortBusy(error: unknown): boolean {
  return codeOf(error) === "EADDRINUSE";
}

export function portBusy(port: number | undefined): Error {
  return new Error(`Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
}
