import { expect, test } from "vitest";
import { scratchHome } from "../support/home.ts";

test("a loan is recorded, completed and repaid in part from the command line", async () => {
  const home = scratchHome();
  expect((await home.run(["loans", "add", "home"])).stderr).toContain("required option '--kind");
  await home.coach("loans", "add", "home", "--kind", "mortgage", "principal=200000", "start_date=2021-12-05");
  expect(await home.run(["loans", "schedule", "home"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("rate.nominal, term_months"),
  });
  await home.coach("loans", "edit", "home", "rate.nominal=6", "term_months=240");
  await home.coach("loans", "prepaid", "home", "30000", "--keep", "term");
  expect(await home.coach("loans")).toMatch(/home +mortgage +6% +\$139,799\.33 +\$1,179\.71 +2041-12-05/);
});

test("an ambiguous amount is refused, and a loan with a fault in its file is mended by an edit", async () => {
  const home = scratchHome();
  home.write("home/memory/liabilities/home.yaml", "id: home\nkind: mortgage\nprincipal: lots\n");
  expect(await home.json("loans", "edit", "home", "principal=200000")).toEqual({
    file: "liabilities/home.yaml",
    changed: true,
    fields: [{ file: "liabilities/home.yaml", path: "principal", before: "lots", after: 200000 }],
  });
  expect(await home.run(["loans", "prepaid", "home", "20.000", "--keep", "term"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("20.000"),
  });
  expect(await home.coach("loans", "rate", "home", "2.125", "--on", "2026-07-01")).toContain("2.125");
});
