import { expect, test } from "vitest";
import { refusalOf } from "../support/commands.ts";
import { scratchHome } from "../support/home.ts";

test.each([
  ["loans prepaid house 500", "required option '--keep"],
  ["memory member add sam", "required option '--name"],
  ["memory doc add offer.pdf", "required option '--kind"],
  ["import undo x", "Use a whole number"],
  ["subs remove-offer 1.5", "Use a whole number"],
  ["subs confirm x", "Use a whole number"],
  ["alerts snooze alr_5d41402abc --days x", "'--days <number>' argument 'x' is invalid. Use a whole number"],
])("coach %s is refused before it runs", async (line, cause) => {
  expect(await refusalOf(line.split(" "))).toContain(cause);
});

test.each([
  [["alerts", "snooze", "alr_5d41402abc", "--days", "0"], "--days: Use a number of at least 1."],
  [["subs", "decide", "gym", "kept", "--note", ""], "--note: This cannot be empty."],
  [["subs", "usage", "gym", "--frequency", "often"], "--frequency: Use one of: daily, weekly, monthly,"],
  [["token", "create", ""], "name: This cannot be empty."],
])("an action's check of %j names the flag as typed, in plain words", async (words, cause) => {
  expect(await scratchHome().run(words)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});
