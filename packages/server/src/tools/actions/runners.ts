/** How a test runner or compiler reports one failure. A report goes on until `ends`, or until the next begins. */
export interface Format {
  begins: RegExp;
  /** The first line after it. By default, the first that is indented no deeper than its title. */
  ends?: RegExp;
  /** An earlier line that belongs with it, such as the name of its file. */
  heading?: RegExp;
  /** Its only lines that are worth showing. */
  only?: RegExp;
  /** What it must have to count: a suite's title has no `body`, and a message that was merely logged no `place`. */
  needs?: "heading" | "body" | "place";
  /** It leads up to its cause, instead of starting with it. */
  endsInCause?: boolean;
  /** Passing tests print this too, so it gives way to the runner's own reports. */
  isDoubtful?: boolean;
  /** It is a test's output, however much it looks like a failure. */
  isOutput?: boolean;
}

const AT_ONCE = /^/;

export const FORMATS: Record<string, Format> = {
  tap: { begins: /^\s*not ok \d+(?!.*# TODO)/ },
  nodeTest: { begins: /^\s*✖ (?!failing tests:|\d+ problems?)/, heading: /^test at \S+$/, needs: "body" },
  mocha: { begins: /^ {2}\d+\) /, ends: /^(?:-{5,}\||={5}|npm |> )/, heading: /^ {2}\d+ failing$/, needs: "heading" },
  jest: { begins: /^ {2}● (?!Console$)/ },
  jestConsole: { begins: /^ {2}(?:● Console|console\.\w+)$/, isOutput: true },
  vitest: { begins: /^ FAIL {2}.*(?: > | \[ )/, ends: /^⎯/ },
  pytest: {
    begins: /^_+ (?!_ )\S.* _+$/,
    ends: /^(?:-+ Captured |={3})/,
    only: /^[E>] |^\S+:\d+:/,
    endsInCause: true,
  },
  goTest: { begins: /^\s*--- FAIL: /, needs: "body", endsInCause: true },
  goPanic: { begins: /^(?:panic|fatal error): /, ends: /^(?:FAIL|exit status)/ },
  rustPanic: { begins: /^thread '.*' (?:\(\d+\) )?panicked at /, ends: /^(?:note: |---- |failures:|test )/ },
  rustc: { begins: /^error(?:\[E\d+\])?: /, ends: /^$/, needs: "place" },
  surefire: { begins: /^\[ERROR\] (?!Tests run:).*<<< (?:FAILURE|ERROR)!/, ends: /^\[(?:INFO|WARNING|ERROR)\]/ },
  javac: { begins: /^\[ERROR\] \S+:\[\d+,\d+\] /, ends: /^(?! {2}\w)/ },
  /** tsc in both its styles, go build, and all that write as gcc does. */
  compiler: { begins: /^[^\s:(]+(?:\(\d+,\d+\): error|:\d+(?::\d+)?(?::| -) (?:fatal )?error|\.go:\d+:\d+: )/ },
  eslint: { begins: /^\s+\d+:\d+\s+error\s/, ends: AT_ONCE, heading: /^(?:\/|[A-Z]:\\).*\.\w+$/ },
  exception: {
    begins: /^(?:# )?\s*(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?: /,
    ends: /^(?!(?:# )?\s+(?:at|❯) |(?:# )?Require stack:|(?:# )?- )/,
    needs: "place",
    isDoubtful: true,
  },
};

/** A file and a line in it. */
export const PLACE: RegExp = /\w\.[a-z]{1,6}(?::\d+|\(\d+,\d+\))/;

/** What says how a value differs, or what lies behind an error. */
export const DETAIL: RegExp =
  /^(?:E(?= ))?\s*(?:[-+>]\s?\S|[-+>]\s{2}|(?:Expected|Received|left|right|Caused by|\[cause\]):)/;

/** Lines that explain nothing, wherever they stand. */
export const NOISE: RegExp = anyOf(
  // Blank lines, rules, brackets and the carets under code.
  /^(?:E(?= |$)|#|\[(?:INFO|ERROR)\])?[\s\-=_|^~⎯?.,{}[\]]*$/,
  /^⎯+\[\d+\/\d+\]/,
  // Tests that pass or begin.
  /^\s*(?:[✓✔√] |ok\s|--- (?:PASS|SKIP)|PASS\b|=== (?:RUN|PAUSE|CONT|NAME)|# Subtest:)| \.\.\. ok$| PASSED\b/,
  // Coverage tables, and the lines around the one that a code frame points at.
  /\|\s+(?:[\d.]+|% \w+) \|\s+(?:[\d.]+|% \w+) \||^\s+\d+ ?\|/,
  // Frames of runtimes and libraries.
  /^(?:# )?\s*(?:at |❯ )?(?:async |new )?(?:\S+ (?:\[as \S+ )?)?\(?(?:node:\S+|<anonymous>\)|index \d+\))(?: \{)?$/,
  /^\s*(?:at|❯) .*(?:node_modules|\/rustc\/|\.cargo.registry)|^\S*site-packages\S*:\d+:/,
  /^\s+at (?:java\.base\/|(?:java|jdk|sun|org\.(?:junit|opentest4j|apache\.maven|assertj|hamcrest))\.)/,
  /^\t\S*\/src\/(?:runtime|testing)\/|^(?:created by )?(?:testing\.|runtime\.|panic\()|^goroutine \d+ /,
  /^stack backtrace:|^ {2,3}\d+: (?:<|\w+::)/,
  // What node:test says of every failure, and Maven of every build.
  /^\s+(?:duration_ms|failureType|generatedMessage|operator|type): |^\s+(?:stack|error): \|-$|^\s+code: 'ERR_ASSERTION'/,
  /^\[ERROR\] (?:-> \[Help|\[Help|To see the full|Re-run Maven|For more information|Please refer to)/,
);

/** What the runner's problem matchers, a monorepo's task runner or a Docker build puts before a line. */
export const PREFIX: RegExp =
  /^(?:##\[(?:error|warning)\])?(?:[@\w/.-]+[: ](?:test|lint|build|check|typecheck)[\w:-]*:(?: |$)|#\d+ \d+\.\d+(?: |$))?/;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
