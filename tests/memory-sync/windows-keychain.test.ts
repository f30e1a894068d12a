import { generateKeyPairSync } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";
import { openHome } from "../../memory-sync/home.ts";
import { readSecret, writeSecret } from "../../memory-sync/secrets.ts";
import { packSecret } from "../../shared/home/config/secret-names.ts";
import { scratchHome } from "../support/home.ts";

const vault = vi.hoisted(() => ({ entries: new Map(), changesLeft: Infinity }));

// Windows' Credential Manager: an entry holds 2,560 bytes, and text is stored as UTF-16.
vi.mock("@napi-rs/keyring", () => ({
  Entry: class {
    constructor(_, name) {
      this.name = name;
    }
    getPassword = () => vault.entries.get(this.name) ?? null;
    setPassword(text) {
      if (Buffer.byteLength(text, "utf16le") > 2560) throw new Error("longer than platform limit of 2560 chars");
      this.change(() => vault.entries.set(this.name, text));
    }
    deletePassword = () => this.change(() => vault.entries.delete(this.name));
    change(make) {
      if (vault.changesLeft-- <= 0) throw new Error("The keychain has gone");
      return make();
    }
  },
}));

const NAME = "enable_banking_key";
const rsaKey = () =>
  packSecret(generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" }));
const SECRETS = {
  "an RSA key": rsaKey(),
  another: rsaKey(),
  "a longer text": `a${"é🔑".repeat(1500)}`,
  short: "abc",
  none: null,
};
const newHome = () => openHome(scratchHome({ COACH_KEYCHAIN: "" }).env);

beforeEach(() => void Object.assign(vault, { entries: new Map(), changesLeft: Infinity }));

test.each(Object.keys(SECRETS))("%s is kept whole or replaced whole, wherever the write stops", async (first) => {
  const [home, old] = [newHome(), SECRETS[first]];
  for (const next of Object.values(SECRETS)) {
    for (let changes = 0, isDone = false; !isDone; changes++) {
      await writeSecret(home, NAME, old);
      vault.changesLeft = changes;
      isDone = await writeSecret(home, NAME, next).then(
        () => true,
        () => changes > 40,
      );
      vault.changesLeft = Infinity;
      expect(isDone ? [next] : [old, next]).toContain(await readSecret(home, NAME));
    }
  }
  await writeSecret(home, NAME, null);
  expect([...vault.entries]).toEqual([]);
});

test("a long secret that another system's keychain holds in one entry is read", async () => {
  const home = newHome();
  await writeSecret(home, NAME, "short");
  vault.entries.set([...vault.entries.keys()][0], SECRETS.another);
  expect(await readSecret(home, NAME)).toBe(SECRETS.another);
});

test("a secret that has lost a part is an error, and can be stored again", async () => {
  const home = newHome();
  await writeSecret(home, NAME, SECRETS.another);
  vault.entries.delete([...vault.entries.keys()][0]);
  await expect(readSecret(home, NAME)).rejects.toThrow("Store it again");
  await writeSecret(home, NAME, SECRETS.another);
  expect(await readSecret(home, NAME)).toBe(SECRETS.another);
});
