export interface Position {
  line: number;
  column: number;
}

/** A fault in a file, with its position where it has one. */
export interface PlacedFault extends Partial<Position> {
  cause: string;
}

const FAULTS_SHOWN = 20;

/** A file that users wrote cannot be used. The message has a `file:line:column: cause` line for each fault. */
export class FormatError extends Error {
  override readonly name: string = "FormatError";
  readonly file: string;
  readonly faults: PlacedFault[];

  constructor(file: string, faults: PlacedFault[]) {
    const sorted = faults.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    super(describeFaults(file, sorted).join("\n"));
    this.file = file;
    this.faults = sorted;
  }
}

/** A line for each of the first faults, and one that counts the rest. */
export function describeFaults(file: string, faults: PlacedFault[]): string[] {
  const lines = faults.slice(0, FAULTS_SHOWN).map((fault) => `${positionOf(file, fault)}: ${fault.cause}`);
  return faults.length > FAULTS_SHOWN ? [...lines, `${file}: and ${faults.length - FAULTS_SHOWN} more faults`] : lines;
}

/** `file:line:column`, as editors read it. */
export function positionOf(file: string, { line, column }: PlacedFault): string {
  return line === undefined ? file : `${file}:${line}:${column}`;
}
