const NOUNS = "cart price invoice coupon refund address customer order currency parcel receipt discount".split(" ");
const VERBS = "load check round merge format update cancel store".split(" ");

/** The same choice in every run, and no short cycle. */
export function pick(words: string[], seed: number): string {
  return words[Math.floor(Math.abs(Math.sin(seed + 1)) * 10_000) % words.length] ?? "";
}

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function title(seed: number): string {
  return `Cannot ${pick(VERBS, seed)} the ${pick(NOUNS, seed)} once its ${pick(NOUNS, seed + 0.5)} has changed`;
}

export function prose(seed: number, sentences: number): string {
  const sentence = (n: number): string =>
    `When we ${pick(VERBS, n)} a ${pick(NOUNS, n)} with \`${pick(NOUNS, n + 0.5)}Id\` set, the total is ${n % 97} cents off.`;
  return times(sentences, (index) => sentence(seed * 10 + index)).join(" ");
}

/** TypeScript, ten lines to a function. */
export function code(seed: number, functions: number): string {
  const one = (n: number): string => {
    const noun = pick(NOUNS, n);
    return `export async function ${pick(VERBS, n)}_${noun}_${n}(id: string, store: Store) {
  const ${noun} = await store.find("${noun}", id);
  if (!${noun}) {
    throw new NotFound(\`There is no ${noun} \${id}\`);
  }
  const limit = ${1000 + n};
  const lines = ${noun}.lines.filter((line) => line.amount < limit);
  return { ...${noun}, lines };
}

`;
  };
  return times(functions, (index) => one(seed * 1000 + index)).join("");
}
