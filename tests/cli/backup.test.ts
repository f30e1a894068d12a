import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { generateX25519Identity } from "age-encryption";
import { expect, onTestFinished, test } from "vitest";
import { pack, unpack } from "../../memory-sync/backup/archive.ts";
import { tryLock } from "../../memory-sync/lock.ts";
import { ensureKey, readSecret } from "../../memory-sync/secrets.ts";
import { COACH } from "../support/home.ts";
import { scratchMemory } from "../support/memory-store.ts";
import { atTerminal, hasTerminal } from "../support/terminal.ts";

test("a backup gives the same figures and history in a home with other keys, and only if it is whole", async () => {
  const from = scratchMemory();
  await from.coach("demo");
  await from.commit({ "profile.md": "We rent.\r\n" });
  from.edit("documents/a.pdf", "scan");
  symlinkSync("profile.md", from.path("inside.md"));
  symlinkSync(from.write("private.md", "private"), from.path("outside.md"));
  const proposalKey = await ensureKey(from.home, "proposal_key");
  const { stdout, stderr } = await from.run(["backup", "--to", "usb", "--json"]);
  const { file, leftOut } = JSON.parse(stdout);
  const [input] = /AGE-SECRET-KEY-\w+/.exec(stderr);
  expect(leftOut).toEqual(["memory/outside.md"]);

  const to = scratchMemory({ "profile.md": "Replaced." }, { COACH_DB_KEY: "another's key" });
  await to.coach("account", "list");
  const refusal = async (path, key) => (await to.run(["restore", path], { input: key })).stderr;
  const bytes = readFileSync(file);
  expect(await refusal(file, input.slice(0, -1))).toContain("incomplete or mistyped");
  expect(await refusal(file, await generateX25519Identity())).toContain("recovery key is wrong");
  expect(await refusal(to.root, input)).toContain("is a folder");
  expect(await refusal(`${file}x`, input)).toContain("There is no file");
  expect(await refusal(to.write("cut.age", bytes.subarray(0, -1)), input)).toContain("is damaged");
  bytes[bytes.length >> 1] ^= 1;
  expect(await refusal(to.write("flipped.age", bytes), input)).toContain("is damaged");
  const stopServer = tryLock(join(to.root, ".server.lock"));
  expect(await refusal(file, input)).toContain("A server is running");
  stopServer();
  expect(to.read("profile.md")).toBe("Replaced.");

  const restored = await to.run(["restore", file, "--json"], { input: ` "${input.toLowerCase()}"` });
  expect(restored.stderr).toBe("");
  for (const command of [["cashflow"], ["memory", "history"]])
    expect(await to.json(...command)).toEqual(await from.json(...command));
  expect([to.read("documents/a.pdf"), to.read("outside.md")]).toEqual(["scan", null]);
  expect(readlinkSync(to.path("inside.md"))).toBe("profile.md");
  expect(await readSecret(to.home, "proposal_key")).toBe(proposalKey);
  const env = { COACH_HOME: JSON.parse(restored.stdout).kept };
  expect((await to.run(["memory", "show", "profile.md"], { env })).stdout).toContain("Replaced.");
  expect((await to.run(["account", "list"], { env })).code).toBe(0);
});

test("a restore waits for `coach mcp` to close, and lets nobody back in who was revoked since", async () => {
  const home = scratchMemory();
  await home.coach("demo", "--rows", "100");
  for (const name of ["kept", "lost"]) await home.coach("token", "create", name);
  const { file } = await home.json("backup");
  await home.coach("token", "revoke", "lost");

  const mcp = spawn(process.execPath, [COACH, "mcp"], { env: home.env });
  onTestFinished(() => mcp.kill());
  mcp.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(mcp.stdout, "data");
  expect((await home.run(["restore", file])).stderr).toContain("Another program has this home open");
  mcp.kill("SIGKILL");
  await once(mcp, "exit");

  expect(await home.json("restore", file)).toMatchObject({ isCopy: false, lost: { heldTokens: [] } });
  expect(await home.json("token", "list")).toMatchObject([{ name: "kept", isHeld: false }]);
});

test("a passphrase opens a backup in an empty home", async () => {
  const [from, to] = [scratchMemory({ "profile.md": "Ours." }), scratchMemory()];
  const input = "a long passphrase\n";
  const { file } = JSON.parse((await from.run(["backup", "--passphrase", "--json"], { input })).stdout);
  expect(JSON.parse((await to.run(["restore", file, "--json"], { input })).stdout).kept).toBe(null);
  expect(to.read("profile.md")).toBe("Ours.");
});

test.each([
  [{ path: "memory/../../escaped", bytes: Buffer.from("x"), mode: 0o600 }],
  [{ path: "secrets.json", bytes: Buffer.from("x"), mode: 0o600 }],
  [{ path: "memory/link", link: "../.." }],
])("an archive may not hold $path", async (entry) => {
  const { folder, root } = scratchMemory();
  await expect(unpack(Readable.from(pack([entry])), root)).rejects.toThrow();
  expect([existsSync(join(folder, "escaped")), readdirSync(root, { recursive: true })]).toEqual([false, ["memory"]]);
});

test.skipIf(!hasTerminal)("a purge and the recovery key need a terminal, and a purge backs up first", async () => {
  const memory = scratchMemory();
  await memory.coach("account", "list");
  await memory.commit({ "profile.md": "Ours." });
  const purge = ["memory", "purge-history", "--before", "2999-01-01"];
  for (const command of [purge, ["backup", "key"]])
    expect((await memory.run(command, { input: "purge\n" })).stderr).toContain("only at a terminal");
  expect((await atTerminal(memory, purge, [["to confirm", "no"]])).code).toBe(1);
  expect(await memory.subjects()).toHaveLength(2);

  const { output } = await atTerminal(memory, purge, [["to confirm", "purge"]]);
  expect(output).toMatch(/Backed up and verified.*Erased 2 changes/s);
  expect(await memory.subjects()).toHaveLength(1);
  expect((await atTerminal(memory, ["backup", "key"])).output.trim()).toBe(/AGE-SECRET-KEY-\w+/.exec(output)[0]);
});
