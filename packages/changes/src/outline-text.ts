import { truncate } from "@hubward/core/internal";
import { revealInvisible } from "@hubward/core/invisible";
import { type Fold, type Group, numberOf, outline, type ReviewStep } from "@hubward/core/outline";
import { describe, describeChange, describeUndo, indent, line, membersOf } from "./wording.ts";

/** How many characters of detail a notable and an ordinary step get. Below zero, ordinary steps are only counted. */
const LEVELS: [notable: number, ordinary: number][] = [
  [Infinity, Infinity],
  [Infinity, 1000],
  [4000, 300],
  [1000, 100],
  [300, 0],
  [0, 0],
  [0, -1],
];

export interface OutlineOptions {
  /** Names the set in the command that shows all of it, if it is stored. */
  changeSet?: string;
  /** Detail is left out to fit this, but never a risky step or a warning, so the text may be longer. */
  maxBytes?: number;
  /** How many bytes a text takes where it is going. */
  sizeOf?: (text: string) => number;
  /** Also cuts the steps that need a person, for a reader who cannot approve those anyway. */
  cutsConcerns?: boolean;
}

/** The steps of a set as plain text. */
export function outlineText(steps: ReviewStep[], options: OutlineOptions = {}): string {
  const { changeSet, maxBytes = Infinity, sizeOf = (text: string) => Buffer.byteLength(text), cutsConcerns } = options;
  const { notable, ordinary } = outline(steps);
  let text = "";
  for (const [level, [forNotable, forOrdinary]] of LEVELS.entries()) {
    const roomFor = ({ steps: [step] }: Fold): number => (step.concern && !cutsConcerns ? Infinity : forNotable);
    const sections = [
      part("Look at these first", notable, (fold) => describeFold(fold, roomFor(fold))),
      part(notable.length > 0 ? "Other steps" : "Steps", ordinary, (fold) => describeFold(fold, forOrdinary)),
      level > 0 &&
        changeSet !== undefined &&
        `Details are left out where it says so, and accepting writes them too. \`hubward changes show ${changeSet}\` has all of it.`,
    ];
    if (forOrdinary < 0 && ordinary.length > 0)
      sections[1] = `Other steps, left out:\n${ordinary.map(count).join("\n")}`;
    text = revealInvisible(sections.filter(Boolean).join("\n\n"));
    if (sizeOf(text) <= maxBytes) break;
  }
  return text;
}

/** One line for a whole set. */
export function summariseSteps(steps: Pick<ReviewStep, "repository">[], verb: string): string {
  const [only, ...others] = new Set(steps.flatMap(({ repository }) => repository ?? []));
  const place = others.length > 0 ? ` in ${others.length + 1} repositories` : only ? ` in ${only}` : "";
  return `${verb} ${steps.length === 1 ? "1 step" : `${steps.length} steps`}${place}`;
}

function part(title: string, groups: Group[], describeOne: (fold: Fold) => string): string {
  const lines = groups.flatMap((group) => [
    `  ${placeOf(group)}`,
    ...group.folds.map((fold) => `    ${indent(describeOne(fold), "      ")}`),
  ]);
  return lines.length > 0 ? `${title}:\n${lines.join("\n")}` : "";
}

function placeOf({ repository, public: isPublic }: Group): string {
  return repository === undefined ? "Elsewhere" : `${line(repository)} (${isPublic === false ? "private" : "public"})`;
}

function count(group: Group): string {
  const tools = group.folds.flatMap(({ steps }) => steps.map(({ tool }) => tool));
  const counts = [...new Set(tools)].map((name) => `${tools.filter((tool) => tool === name).length} of ${name}`);
  return `  ${placeOf(group)}: ${counts.join(", ")}`;
}

function describeFold(fold: Fold, room: number): string {
  const { summary, steps } = fold;
  const [first] = steps;
  const isFolded = steps.length > 1;
  const name = isFolded || first.id === String(first.position) ? "" : `[${first.id}] `;
  const targets = isFolded ? `: ${steps.map(numberOf).join(", ")}` : "";
  const common = first.warnings.filter((warning) => steps.every((step) => step.warnings.includes(warning)));
  const warnings = steps.flatMap((step) =>
    step.warnings.map((warning) => (common.includes(warning) ? warning : `${numberOf(step)}: ${warning}`)),
  );
  const details = (isFolded ? foldDetails(fold) : stepDetails(first)).join("\n");
  const kept = truncate(details, room);
  return [
    line(`${positionsOf(steps)}. ${name}${summary}${first.effect === "write" ? "" : ` (${first.effect})`}${targets}`),
    ...(first.concern ? [line(first.concern)] : []),
    ...[...new Set(warnings)].map((warning) => `Warning: ${line(warning)}`),
    ...(room > 0 || first.irreversible ? describeUndo(first) : []),
    // A bar sets other people's text off from our lines, which it could otherwise imitate.
    ...(kept ? [`| ${indent(kept, "| ")}`] : []),
    ...(kept.length < details.length ? [`(${details.length - kept.length} more characters)`] : []),
  ].join("\n");
}

function stepDetails({ target, related = [], change, unchanged }: ReviewStep): string[] {
  return [
    ...(unchanged ? ["It is so already."] : []),
    ...[target, ...related].map((thing) => describe(thing).join("; ")).filter(Boolean),
    ...describeChange(change),
    ...(change.diff ? [change.diff.trimEnd()] : []),
  ];
}

function foldDetails({ shared, steps }: Fold): string[] {
  const rows = steps.map((step) => {
    const { title } = membersOf(step.target);
    // What the steps add is in the arguments that they share.
    const change = step.change.before ? describeChange(step.change) : [];
    const parts = [...(typeof title === "string" ? [title] : []), ...(step.unchanged ? ["is so already"] : change)];
    return line(`${numberOf(step)} ${parts.join("; ")}`);
  });
  const { diff } = steps[0].change;
  return [...describeChange({ after: shared }), ...(diff ? [diff.trimEnd()] : []), ...rows];
}

function positionsOf(steps: Fold["steps"]): string {
  const [{ position: first }] = steps;
  const last = steps.at(-1)?.position ?? first;
  if (first === last) return String(first);
  return last - first + 1 === steps.length ? `${first}-${last}` : `${first}…${last}`;
}
