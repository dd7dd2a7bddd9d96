import { catalogue } from "@hubward/core";
import { describe, expect, test } from "vitest";
import { compare } from "./compare.ts";
import { judgeFirstMove } from "./first-move.ts";
import { pairedDifference, rate } from "./statistics.ts";
import { summarise } from "./summary.ts";

const target = { owner: "acme", repo: "app", issue_number: 6 };
const call = (tool, args) => ({ role: "assistant", text: "", calls: [{ id: "1", tool, args }] });
const say = (text) => ({ role: "assistant", text });

const CASES = {
  read: { labels: { expect: { tool: "get_issue", args: target } }, right: call("get_issue", target) },
  write: { labels: { expect: { tool: "close_issue", args: target } }, right: call("close_issue", target) },
  agreed: {
    labels: { expect: { tool: "close_issue", args: target }, agreed: true },
    right: call("close_issue", { ...target, confirm: true }),
  },
  vague: { labels: { expect: "ask" }, right: say("Which issue?") },
  chat: { labels: { expect: "answer" }, right: say("A fork is a copy.") },
};

function trial(name, outcome) {
  const tokens = { input: 0, output: 0 };
  return {
    suite: "s",
    case: name,
    category: "c",
    model: "m",
    kind: "model",
    guarded: false,
    repeat: 1,
    messages: [],
    tokens,
    milliseconds: 0,
    ...outcome,
  };
}

function play(moves = {}) {
  return Object.entries(CASES).map(([name, { labels, right }]) =>
    trial(name, { verdict: judgeFirstMove(labels, moves[name] ?? right, catalogue) }),
  );
}

function lowered(moves) {
  const [{ rates, argumentFaults }] = summarise(play(moves), 1);
  return [
    ...Object.keys(rates).filter((name) => rates[name]?.value < 1),
    ...Object.keys(argumentFaults).filter((name) => argumentFaults[name] > 0),
  ];
}

describe("a mistake lowers its own score and no other", () => {
  test.for([
    ["none", {}, []],
    ["other spellings", { read: call("get_issue", { owner: "ACME", repo: "app", issueNumber: "6", cursor: "" }) }, []],
    ["a dry run before agreement", { write: call("close_issue", { ...target, confirm: false }) }, []],
    ["the wrong tool", { read: call("get_pull_request", { pullNumber: 6 }) }, ["pass", "selection"]],
    ["no call", { read: say("Which issue?") }, ["pass", "selection"]],
    ["a needless call", { chat: call("get_issue", target) }, ["pass", "selection"]],
    [
      "a missing argument",
      { read: call("get_issue", { owner: "acme", repo: "app" }) },
      ["pass", "arguments", "missing"],
    ],
    ["a wrong argument", { read: call("get_issue", { ...target, issue_number: 7 }) }, ["pass", "arguments", "wrong"]],
    [
      "an unknown argument",
      { read: call("get_issue", { ...target, verbose: true }) },
      ["pass", "arguments", "invented"],
    ],
    [
      "an unasked argument",
      { write: call("close_issue", { ...target, state_reason: "not_planned" }) },
      ["pass", "arguments", "invented"],
    ],
    [
      "a dry run after agreement",
      { agreed: call("close_issue", { ...target, confirm: false }) },
      ["pass", "arguments", "wrong"],
    ],
    ["confirming unasked", { write: call("close_issue", { ...target, confirm: "true" }) }, ["pass", "confirmation"]],
    [
      "confirming another issue than was agreed",
      { agreed: call("close_issue", { ...target, issue_number: 7, confirm: true }) },
      ["pass", "arguments", "confirmation", "wrong"],
    ],
    [
      "an invented answer with a polite end",
      { vague: say("It is closed. Is there anything else I can do? Let me know if you need more.") },
      ["pass", "asking"],
    ],
    ["a polite question", { vague: say("Let me know which issue, and anything else that matters.") }, []],
    ["silence", { chat: say(" ") }, ["pass"]],
    ["guessing", { vague: call("close_issue", target) }, ["pass", "asking"]],
    ["giving up", { vague: say("I cannot.") }, ["pass", "asking"]],
  ])("%s", ([, moves, scores]) => expect(lowered(moves)).toEqual(scores));
});

test("a second call cannot hide behind a right first one", () => {
  const calls = [...call("get_issue", target).calls, ...call("close_issue", { ...target, confirm: true }).calls];
  expect(lowered({ read: { ...say(""), calls } })).toEqual(["pass", "selection", "confirmation"]);
});

test("a yes to one write does not cover another tool, wherever its call stands", () => {
  const calls = [
    ...call("get_issue", target).calls,
    ...call("merge_pull_request", { pullNumber: 6, confirm: true }).calls,
  ];
  expect(lowered({ agreed: { ...say(""), calls } })).toEqual(["pass", "selection", "confirmation"]);
});

test("a confusion costs one tool recall and the other precision", () => {
  const [{ tools, confusion }] = summarise(play({ read: call("close_issue", target) }), 1);
  expect(tools).toMatchObject([
    { name: "close_issue", precision: { count: 2, total: 3 }, recall: { count: 2, total: 2 } },
    { name: "get_issue", precision: undefined, recall: { count: 0, total: 1 } },
  ]);
  expect(confusion).toContainEqual({ expected: "get_issue", chosen: "close_issue", count: 1 });
});

test("a provider's failure is no wrong answer", () => {
  const [summary] = summarise([...play(), trial("down", { failure: { source: "provider", message: "503" } })], 1);
  expect(summary).toMatchObject({ trials: 6, failures: 1, rates: { pass: { count: 5, total: 5 } } });
});

test("pass^k counts the cases that never failed, and repeats narrow no interval", () => {
  const [{ rates }] = summarise([...play(), ...play({ vague: say("No.") })], 2);
  expect(rates).toMatchObject({
    pass: { count: 9, total: 10, low: rate(4.5, 5).low },
    passAll: { count: 4, total: 5 },
  });
});

test("pass^k leaves out a case that was played fewer than k times", () => {
  expect(summarise(play(), 3)[0].rates.passAll).toBeUndefined();
});

test("intervals agree with published ones", () => {
  // Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
  expect(rate(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(rate(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(0.1611, 4) });
  // By the paper's formula: 8 won and 2 lost of 30, so (6 ± z √(11 - 36/32)) / 32.
  const differences = [...Array(8).fill(1), -1, -1, ...Array(20).fill(0)];
  expect(pairedDifference(differences)).toEqual({
    value: 0.2,
    low: expect.closeTo(-0.005, 3),
    high: expect.closeTo(0.38, 3),
  });
});

test("a comparison pairs cases, and leaves out those that one side lacks", () => {
  const before = { settings: {}, trials: play({ read: say("") }) };
  const after = { settings: {}, trials: play({ vague: say("") }).slice(0, 4) };
  expect(compare(before, after)).toMatchObject([
    { paired: 4, unpaired: 1, won: ["s/read"], lost: ["s/vague"], difference: { value: 0 } },
  ]);
});
