import { expect, test } from "vitest";
import { homeWithBank, visit } from "../../support/banks/linked-home.ts";

test("a bank is found, linked, renewed and unlinked from the web app", async () => {
  const { act, service } = await homeWithBank("enable-banking");
  service.anyTime = true;
  const provider = "enable-banking";
  expect(await act("save_bank_keys", { provider, keys: service.keys })).toEqual({ missing: [] });
  expect(await act("search_banks", { provider, country: "fi", words: "larks" })).toEqual(["Larkspur Mutual"]);

  const { url } = await act("link_bank", { provider, ...service.request() });
  await expect(act("finish_bank_visit")).rejects.toMatchObject({ code: "visit_open" });
  expect(await act("finish_bank_visit", { address: await visit(url) })).toEqual({ id: 1 });
  expect(await act("sync_banks", { link: "larkspur mutual" })).toMatchObject([{ status: "synced", added: 11 }]);

  await act("reconsent_bank", { link: 1 });
  expect((await act("read_banks")).links).toMatchObject([{ label: "Larkspur Mutual", visitOpen: true }]);
  expect(await act("unlink_bank", { link: 1 })).toEqual({ id: 1, label: "Larkspur Mutual", todo: null });
});

test("a link's stored problem names no command, though the terminal is told one", async () => {
  const home = await homeWithBank("plaid");
  await home.link();
  await home.services.sidecar.writeSecret("plaid_secret", null);
  expect((await home.sync()).message).toContain("coach secret set plaid_secret");
  expect((await home.act("read_banks")).links).toMatchObject([{ message: "plaid_secret is not set." }]);
});

test.each([
  ["link_bank", { provider: "plaid", country: "Finland" }, "bad_country"],
  ["unlink_bank", { link: 9 }, "unknown_link"],
])("%s refuses %o", async (name, args, code) => {
  await expect((await homeWithBank("plaid")).act(name, args)).rejects.toMatchObject({ code });
});
