import { expect, test } from "vitest";
import { digest } from "./digest.ts";
import { parseExactJson, stringifyJson } from "./exact-json.ts";

test.each(["9007199254740993", "-9223372036854775807", "18446744073709551615", "1".padEnd(30, "0")])(
  "%s keeps its digits",
  (digits) => {
    const json = `{"a":[${digits},1.5,"${digits}"],"b":{"__proto__":${digits}}}`;
    expect(parseExactJson(json).a).toEqual([BigInt(digits), 1.5, digits]);
    expect(stringifyJson(parseExactJson(json))).toBe(json);
  },
);

test("all else is read as by JSON.parse", () => {
  const json = '{"a":1,"a":2,"b":9007199254740992,"c":0.12345678901234567,"d":1e21,"e":"\\ud83d\\u0000"}';
  expect(parseExactJson(json)).toEqual(JSON.parse(json));
  expect(() => parseExactJson("[9007199254740993,]")).toThrow(SyntaxError);
});

test("neighbouring integers have different digests, whatever the order of keys", () => {
  const values = [9007199254740992, 9007199254740993n, 9007199254740995n, "9007199254740993"];
  expect(new Set(values.map((id) => digest({ id }))).size).toBe(4);
  expect(digest({ a: 1, id: values[1] })).toBe(digest({ id: values[1], a: 1 }));
});
