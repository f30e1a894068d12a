import { expect, onTestFinished, test } from "vitest";
import { SERVICES, smallBank, visit } from "../support/banks/linked-home.ts";
import { scratchHome } from "../support/home.ts";

test("banks are linked, synced and unlinked without a terminal", { timeout: 120_000 }, async () => {
  const home = scratchHome();
  const [bank, other] = [smallBank(), smallBank()];
  other.name = "Thistle Bank";
  for (const account of other.accounts) account.currency = "EUR";
  const [simplefin, european] = [await SERVICES.simplefin(bank), await SERVICES["enable-banking"](other)];
  for (const service of [simplefin, european]) onTestFinished(service.close);
  european.anyTime = true;
  home.write("home/config.toml", `[banks]\n${european.settings}`);

  const linked = await home.run(["bank", "link", "simplefin"], { input: `${simplefin.request().token}\n` });
  expect(linked.stdout).toContain("Larkspur Mutual Heron Checking (0785) (new): 8 added");

  await home.run(["secret", "set", "enable_banking_key"], { input: european.keys.enable_banking_key });
  home.env.COACH_ENABLE_BANKING_APP_ID = european.keys.enable_banking_app_id;
  const { url } = await home.json("bank", "link", "enable-banking", "--bank", "thistle bank", "--country", "fi");
  expect(await home.json("bank", "finish", await visit(url))).toMatchObject({
    id: 2,
    state: "ok",
    sync: { added: 11 },
  });

  bank.revoked = true;
  const synced = await home.run(["sync", "--json"]);
  expect(synced).toMatchObject({ code: 1, stderr: expect.stringContaining("SimpleFIN has revoked the access") });
  expect(JSON.parse(synced.stdout)).toMatchObject([{ status: "needs_consent" }, { status: "synced" }]);

  expect(await home.json("bank", "unlink", "2")).toEqual({ id: 2, label: "Thistle Bank", todo: null });
  expect(await home.coach("bank", "list")).toMatch(/1 +Larkspur Mutual +SimpleFIN +needs consent/);
});
