export function isPortBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "EADDRINUSE";
}

export function portBusy(port: number | undefined): Error {
  return new Error(`Port ${port} is in use. Choose another with --port, or any free one with --port 0.`);
}
