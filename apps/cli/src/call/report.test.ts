import { afterEach, expect, test, vi } from "vitest";
import { report } from "./report.ts";

afterEach(() => void vi.restoreAllMocks());

function capture(result, options = {}) {
  const [stdout, stderr] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  const status = report(result, options);
  return { status, stdout: stdout.mock.calls.join(""), stderr: stderr.mock.calls.join("") };
}

const asText = (text, rest = {}) => ({ content: [{ type: "text", text }], ...rest });

test.each([
  [{ items: [] }, false, 0],
  [{ written: true }, false, 0],
  [{ written: false, reason: "unchanged" }, false, 0],
  [{ written: false, reason: "preview" }, false, 3],
  [{ written: false, reason: "declined" }, false, 3],
  [{ written: false, reason: "cancelled" }, false, 3],
  [{ error: { code: "confirmation_required" } }, true, 3],
  [{ error: { code: "not_found", message: "No." } }, true, 1],
])("%j (an error: %s) exits %i", (value, isError, status) => {
  const text = JSON.stringify(value);
  expect(capture(asText(text, { isError }))).toMatchObject({ status, stdout: `${text}\n` });
});

test("another server's text is passed on as it is, and what is left out is named", () => {
  const result = {
    content: [...asText('{"id": 9007199254740993}').content, { type: "image", data: "", mimeType: "image/png" }],
  };
  expect(capture(result)).toEqual({
    status: 0,
    stdout: '{"id": 9007199254740993}\n',
    stderr: expect.stringContaining("image"),
  });
});

test("a refused question exits 3 even when the server only says so in prose", () => {
  expect(capture(asText("As you wish."), { refused: true }).status).toBe(3);
});
