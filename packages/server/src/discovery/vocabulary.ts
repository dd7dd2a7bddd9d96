import { stemmer } from "stemmer";

/** GitHub's own word for a thing or an action, and what people say instead. A word may stand for several. */
const GLOSSARY: Record<string, string> = {
  // Things
  repository: "repo project codebase library package",
  organization: "org company",
  issue: "bug ticket task report defect",
  "sub issue": "subtask child epic parent",
  comment: "reply respond answer say said note feedback",
  reaction: "emoji thumbs upvote",
  review: "feedback lgtm approve",
  thread: "conversation",
  label: "tag",
  user: "people person developer account",
  "file contents": "readme license changelog folder directory",
  tree: "layout structure hierarchy",
  code: "function class symbol define usage caller",
  commit: "history",
  release: "version ship",
  latest: "newest current",
  "ci workflow": "build pipeline action test",
  fail: "red broken broke error",
  "security advisory": "vulnerability exploit",
  "code scanning": "codeql sarif",
  secret: "credential password key leak",
  notification: "inbox mention unread",
  subscription: "subscribe unsubscribe mute follow",
  "project item": "board roadmap sprint kanban card column",
  discussion: "forum community",
  gist: "snippet paste",
  // Actions
  create: "new make start add cut raise",
  update: "edit change modify rename fix set move bump sync",
  delete: "remove drop erase clean prune",
  search: "find look locate grep",
  compare: "differ different between ahead behind",
  cancel: "stop abort",
  run: "trigger launch kick",
  merge: "land",
  "cherry pick": "backport rollback",
};

/** What parts of a query give away by their form. */
const FORMS: [RegExp, string][] = [
  [/https?:\/\/\S+/g, "link url"],
  [/\b(?:CVE|GHSA)-[\w-]+/gi, "global security advisory"],
  [/\bv\d[\w.]*/g, "tag"],
  [/[\w/-]+\.[a-z]{1,5}\b/g, "file"],
  [/\b[a-z]+[A-Z]\w*/g, "code"],
  [/\b(?:open|file|log) an?\b/gi, "create"],
  [/\blog(?:ged)? in\b/gi, "signed in"],
];

/** One term, or it would count twice and match every other request. */
const PULL_REQUEST = /(?:pull|merge)[ _]?requests?|\bprs\b/g;

const STOP_WORDS = new Set(
  "a about an and any are as at be by can did do does for from has have how i in is it its my of on or our s that the their there these they this to up was we what which with you your".split(
    " ",
  ),
);

export function termsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replaceAll(PULL_REQUEST, "pr")
      .match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !STOP_WORDS.has(word)).map((word) => stemmer(word));
}

const MEANINGS = Object.entries(GLOSSARY).map(([ours, theirs]) => ({ ours: termsOf(ours), theirs: termsOf(theirs) }));

/** For each word of a query, the terms that it may stand for. */
export function readingsOf(query: string): string[][] {
  const plain = FORMS.reduce((text, [form, meaning]) => text.replaceAll(form, meaning), query);
  return [...new Set(termsOf(plain))].map((term) => [
    term,
    ...MEANINGS.flatMap(({ ours, theirs }) => (theirs.includes(term) ? ours : [])),
  ]);
}
