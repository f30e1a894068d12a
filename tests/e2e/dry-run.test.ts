import { chmodSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { productPath } from "../../memory-sync/home.ts";
import { API_KEY } from "../support/anthropic.ts";
import { coachOn } from "../support/coach.ts";
import { HOUSEHOLD_YAML } from "../support/family.ts";
import { household } from "../support/household.ts";
import { LOOPBACK_BACKENDS } from "../support/models.ts";
import { serve } from "../support/server.ts";

const QUESTION = "What did Maëlle spend?";
const FOLLOW_UP = ["ask", "--continue", "And Corentin?"];
// The connection adds these.
const TRANSPORT = /^(host|connection|content-length|accept-encoding|cf-worker)$/;

test.each(Object.keys(LOOPBACK_BACKENDS))("a dry run shows what %s then gets, and sends nothing", async (backend) => {
  const home = await coachOn(backend);
  const { model } = home;
  onTestFinished((await serve(home)).stop.bind(null, "SIGTERM"));
  for (const words of [["ask", QUESTION], FOLLOW_UP]) {
    model.raw.length = 0;
    const { requests, obstacle, message } = await home.json(...words, "--dry-run");
    const printed = await home.coach(...words, "--dry-run");
    expect([model.raw, obstacle, printed.includes(API_KEY)]).toEqual([[], null, false]);
    expect(message).toContain("What did adult-1 spend?");
    expect(printed).toContain(`POST ${requests.at(-1).url}\n`);
    expect(printed).toContain(JSON.stringify(requests.at(-1).body));

    await home.coach(...words);
    const got = model.raw.slice(-requests.length).map((raw) => {
      const [, path, head, body] = /^(\S+) (\{.*?\}) (.*)$/s.exec(raw.replace(API_KEY, "[secret]"));
      const headers = Object.entries(JSON.parse(head)).filter(([name]) => !TRANSPORT.test(name));
      return { method: "POST", url: model.url + path, headers: Object.fromEntries(headers), body: JSON.parse(body) };
    });
    expect(requests).toEqual(got);
  }
});

test.skipIf(process.platform === "win32")("a dry run shows the claude command as it is then run", async () => {
  const env = { HTTPS_PROXY: "http://me:hush@127.0.0.1:9" };
  const home = await household({}, { env, files: { "memory/household.yaml": HOUSEHOLD_YAML } });
  home.write("plan.json", JSON.stringify([{ text: "Little." }]));
  const log = home.write("runs.jsonl", "");
  const fake = productPath("tests", "support", "fake-claude.js");
  const program = home.write("fake", `#!/bin/sh\nexec "${process.execPath}" "${fake}" "$@"\n`);
  chmodSync(program, 0o700);
  const settings = `backend = "claude-code"\nclaude_command = "${program}"\nclaude_env = ["HTTPS_PROXY"]`;
  home.write("home/config.toml", `[coach]\n${settings}`);

  const { command, tools } = await home.json("ask", QUESTION, "--dry-run");
  const printed = await home.coach("ask", QUESTION, "--dry-run");
  expect(printed).toContain(`${program} -p --model sonnet `);
  expect([printed.includes("hush"), readFileSync(log, "utf8")]).toEqual([false, ""]);

  await home.coach("ask", QUESTION);
  const run = JSON.parse(readFileSync(log, "utf8"));
  const { PWD, OLDPWD, SHLVL, _, ...passed } = run.env;
  const mcp = run.texts[0].replace(/:\d+\//, ":PORT/").replace(/Bearer \w+/, "Bearer [secret]");
  expect(command).toEqual({
    program,
    args: run.args.map((word) => word.replace(dirname(run.cwd), "TEMPORARY")),
    env: { ...passed, HTTPS_PROXY: "http://[secret]@127.0.0.1:9" },
    files: { "TEMPORARY/mcp": mcp, "TEMPORARY/system": run.texts[1] },
    input: run.prompt,
  });
  expect(run.tools).toMatchObject(tools);
});

test("with no key, a dry run still shows the request, and says what is missing", async () => {
  const home = await coachOn();
  const { stdout, stderr } = await home.run(["ask", "Hi", "--dry-run"], { env: { COACH_ANTHROPIC_API_KEY: "" } });
  expect(stdout).toContain(`POST ${home.model.url}/v1/messages`);
  expect([stderr, home.model.raw]).toEqual([expect.stringContaining("coach secret set anthropic_api_key"), []]);
});
