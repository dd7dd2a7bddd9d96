/** The value that `text` holds, or `undefined` if it is not JSON. */
export function parseJson(text: string, parse: (json: string) => unknown = JSON.parse): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
