const MAX_DEPTH = 64;
const MAX_VALUES = 100_000;

/**
 * Gives a function that says how a JSON text is too much to parse, as the rest of a sentence about it. Values add up over
 * all the texts that it sees. It looks before parsing, since parsing megabytes of brackets takes hundreds of megabytes.
 */
export function jsonMeter(): (json: string) => string | undefined {
  let values = 0;
  return (json) => {
    let depth = 0;
    let inString = false;
    for (let i = 0; i < json.length; i++) {
      const char = json[i];
      if (char === '"') inString = !inString;
      else if (inString) i += char === "\\" ? 1 : 0;
      else if (char === "}" || char === "]") depth--;
      else if (char === "{" || char === "[" || char === ",") {
        if (char !== "," && ++depth > MAX_DEPTH) return `is nested deeper than the limit of ${MAX_DEPTH} levels`;
        if (++values > MAX_VALUES) return `has more than the limit of ${MAX_VALUES.toLocaleString("en")} values`;
      }
    }
    return undefined;
  };
}
