import { expect, test } from "vitest";
import { parseConfig, withChanges, withSetting } from "../../../../shared/home/config/config-file.ts";
import { egress } from "../../../../shared/home/ports/egress.ts";

test("by default no model is connected and a model's view is coarse", () => {
  expect(parseConfig("")).toMatchObject({ coach: { backend: "none" }, privacy: { model_detail: "coarse" } });
});

test("setting a key changes its value and nothing else", () => {
  const before = '# mine\r\n[coach]\r\nmodel = "a # b"  # the cheap one\r\n\r\n[privacy]\r\nlocal_only = true\r\n';
  expect(withSetting(before, "coach.model", "c$&")).toBe(before.replace('"a # b"', () => '"c$&"'));
  expect(withSetting(before, "coach.max_tool_calls", "5")).toBe(
    before.replace("[coach]\r\n", "[coach]\r\nmax_tool_calls = 5\r\n"),
  );
  expect(withSetting("", "privacy.local_only", "true")).toBe("[privacy]\nlocal_only = true\n");
  expect(parseConfig(withSetting("", "coach.model", '"\n[privacy]')).coach.model).toBe('"\n[privacy]');
});

test("settings typed with their dotted names can be changed, added to and removed", () => {
  const before = 'backup.folder = "/a" # usb\n[coach]\nmodel = "m"\n';
  expect(withSetting(before, "backup.folder", "/b")).toBe(before.replace("/a", "/b"));
  expect(withSetting(before, "backup.keep_days", "3")).toBe(`backup.keep_days = 3\n${before}`);
  expect(withChanges(before, { "backup.folder": null })).toBe(' # usb\n[coach]\nmodel = "m"\n');
});

test("a wrong key, value or line is named", () => {
  expect(() => withSetting("", "coach.colour", "red")).toThrow('no setting "coach.colour"');
  expect(() => withSetting("", "privacy.model_detail", "full")).toThrow(/cannot be "full".*coarse/);
  expect(() => parseConfig("[privacy]\nlocalonly = true")).toThrow(/privacy.*localonly/);
  expect(() => parseConfig("[coach]\n\nmodel = oops")).toThrow("config.toml, line 3");
});

test("egress refuses plain HTTP off the machine, and everything off it under local_only", async () => {
  const called = [];
  const send = (toml, url) =>
    egress(async (input, init) => called.push([input, init.redirect]), parseConfig(toml))(url);
  await expect(send("", "http://model.example")).rejects.toThrow("without encryption");
  await expect(send("privacy.local_only = true", "https://model.example")).rejects.toThrow("local_only");
  await expect(send("privacy.local_only = true", "https://127.0.0.1.example")).rejects.toThrow("local_only");
  await send("privacy.local_only = true", "http://127.0.0.1:9");
  expect(called).toEqual([["http://127.0.0.1:9", "manual"]]);
});
