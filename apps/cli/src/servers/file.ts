import { readFile, stat } from "node:fs/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { describeFault, type Fault, FormatError, MAX_MEBIBYTES, type PlacedFault } from "@hubward/core/formats";
import { codeOf, isObject, type JsonObject, messageOf } from "@hubward/core/internal";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

export interface WrittenEntry {
  name: string;
  value: unknown;
  /** Places a fault whose path begins at the entry. */
  place: (fault: Fault) => PlacedFault;
}

export interface ServersFile {
  entries: WrittenEntry[];
  /** VS Code's `inputs`. */
  inputs: JsonObject[];
}

/** Where hosts keep their servers. The last is VS Code's `settings.json`. */
const SECTIONS = [["mcpServers"], ["servers"], ["mcp", "servers"]];
const UNREADABLE: Record<string, string> = {
  ENOENT: "There is no such file",
  EISDIR: "This is a folder, not a file",
  ERR_ENCODING_INVALID_ENCODED_DATA: "The file is not UTF-8 text; save it as UTF-8",
};

/** Reads a host's MCP configuration, and passes over whatever else the host keeps in the file. */
export async function readServersFile(file: string): Promise<ServersFile> {
  const text = await readText(file);
  const placeAt = (offset: number, cause: string): PlacedFault => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, cause };
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) throw new FormatError(file, [placeAt(errors[0].offset, describe(errors[0]))]);
  const nodeAt = (path: string[]): Node | undefined => root && findNodeAtLocation(root, path);

  const sections = SECTIONS.flatMap((path) => nodeAt(path) ?? []).filter(({ type }) => type === "object");
  const names = new Set<string>();
  const entries = sections
    .flatMap(({ children = [] }) => children)
    .map(({ children: [key, node] = [], offset }): WrittenEntry => {
      const name = String(key?.value);
      if (names.has(name))
        throw new FormatError(file, [placeAt(offset, `Two servers are called ${JSON.stringify(name)}`)]);
      names.add(name);
      return {
        name,
        value: node && getNodeValue(node),
        place: (fault) =>
          placeAt((node && findNodeAtLocation(node, [...fault.path]))?.offset ?? offset, describeFault(fault)),
      };
    });
  if (entries.length === 0)
    throw new FormatError(file, [{ cause: "It names no server under `mcpServers` or `servers`" }]);
  const inputs = nodeAt(["inputs"]) ?? nodeAt(["mcp", "inputs"]);
  return { entries, inputs: (inputs?.children ?? []).map((node): unknown => getNodeValue(node)).filter(isObject) };
}

/** Windows PowerShell saves as UTF-16. */
export async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`The limit is ${MAX_MEBIBYTES} MiB`);
    const bytes = await readFile(file);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new FormatError(file, [{ cause: UNREADABLE[String(codeOf(error))] ?? messageOf(error) }]);
  }
}

/** It never quotes the text, which may be a secret. */
function describe({ error }: ParseError): string {
  const code = printParseErrorCode(error);
  const advice = /Escape|Unicode/.test(code) ? "; write each backslash of a path twice" : "";
  return `This is not JSON: ${code.replaceAll(/\B[A-Z]/g, " $&").toLowerCase()}${advice}`;
}
