const FENCE = /^( {0,3})(`{3,}|~{3,})([^`]*)$/;

/** The lines of each `suggestion` block in a comment. Fences are read as in CommonMark, so a quoted example is none. */
export function suggestionsIn(body: string): string[][] {
  const suggestions: string[][] = [];
  let open: { fence: string; indent: RegExp; lines: string[] } | undefined;
  for (const line of body.split(/\r?\n/)) {
    const [, indent = "", fence, info = ""] = FENCE.exec(line) ?? [];
    if (open && fence?.startsWith(open.fence) && info.trim() === "") open = undefined;
    else if (open) open.lines.push(line.replace(open.indent, ""));
    else if (fence) {
      open = { fence, indent: new RegExp(`^ {0,${indent.length}}`), lines: [] };
      if (/^suggestion(?:\s|$)/.test(info.trim())) suggestions.push(open.lines);
    }
  }
  return suggestions;
}
