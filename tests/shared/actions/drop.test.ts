import { expect, test } from "vitest";
import { csvFile, importingHousehold, ofxFile } from "../../support/importing.ts";

const upload = (name, text, more) => ({ file: { name, base64: Buffer.from(text).toString("base64") }, ...more });
const LINES = ["2026-03-14 -12.50 GROCER", "2026-03-17 -8.00 BAKERY", "2026-03-25 900.00 PAYROLL"];

test("a preview leaves the ledger as it was, even where it changes an account that is there", async () => {
  const home = await importingHousehold();
  await home.file(ofxFile({ number: "4417", lines: LINES.slice(0, 2) }), { account: "Main" });
  const before = await home.ledger();
  const changes = { 0: { name: "Joint", currency: "CAD" } };
  const files = [upload("next.ofx", ofxFile({ number: "4417", lines: LINES.slice(1) }), { changes })];
  expect((await home.act("upload_preview", { files })).accounts).toMatchObject([
    { name: "Joint", found_as: "Main", currency: "CAD", is_new: false, added: 1, money_out: 8, money_in: 900 },
  ]);
  expect(await home.ledger()).toEqual(before);
});

test("each account of one file is changed alone, and a bad file or a taken name stops nothing else", async () => {
  const home = await importingHousehold({ Taken: [] });
  const both = ofxFile(
    { number: "4417", lines: LINES },
    { number: "9020", type: "CARD", lines: ["2026-03-02 30.00 FUEL"] },
  );
  const changes = { 0: { name: "taken" }, 1: { spending_sign: "positive" } };
  const { files, accounts } = await home.act("upload_preview", {
    files: [upload("photo.csv", "%PDF-1.7"), upload("both.ofx", both, { changes })],
  });
  expect(files[0].problem).toContain("PDF");
  expect(accounts).toMatchObject([
    { net: 879.5, problem: expect.stringContaining('already an account called "Taken"') },
    { type: "credit", net: -30, rows: [{ amount: -30 }], problem: null },
  ]);
});

test("in an empty home, files that name no currency take the commonest of the drop, whose files go first", async () => {
  const home = await importingHousehold();
  const files = [
    upload("holiday.ofx", ofxFile({ number: "1111", currency: "EUR", lines: ["2026-02-02 -4.00 CAFE"] })),
    upload("export.csv", csvFile(LINES)),
    upload(
      "card.ofx",
      ofxFile({
        number: "2222",
        type: "CARD",
        currency: "GBP",
        lines: ["2026-03-02 -30.00 FUEL", "2026-03-03 -2.00 BUS"],
      }),
    ),
  ];
  const currencies = async (currency) =>
    (await home.act("upload_preview", { files, currency })).accounts.map((account) => account.currency);
  expect(await currencies()).toEqual(["GBP", "GBP", "EUR"]);
  expect(await currencies("CHF")).toEqual(["CHF", "EUR", "GBP"]);
});

test("a decimal comma is not taken for this computer's dollars", async () => {
  const home = await importingHousehold();
  const files = [upload("releve.csv", "Date;Libellé;Montant\n14/03/2026;EPICERIE;-12,50\n25/03/2026;SALAIRE;900,00")];
  expect(await home.act("upload_preview", { files })).toMatchObject({ accounts: [{ currency: "EUR", net: 887.5 }] });
});

test("a question offers the date orders that fit, and names neither the file nor a flag", async () => {
  const home = await importingHousehold();
  const file = upload("march.csv", "Date,Description,Amount\n03/04/2026,GROCER,-12.50");
  expect((await home.act("upload_statement", file)).question).toEqual({
    cause:
      'Line 2: the date "03/04/2026" could be Apr 3, 2026 or Mar 4, 2026, and nothing else in the file settles it.',
    options: [
      { label: "Day first", answer: { date_order: "dmy" } },
      { label: "Month first", answer: { date_order: "mdy" } },
    ],
  });
});

test("an import is listed and taken back", async () => {
  const home = await importingHousehold();
  await home.act("upload_statement", upload("march.csv", csvFile(LINES)));
  expect(await home.act("list_imports")).toMatchObject({ files: [{ id: 1, file: "march.csv", read: 3 }] });
  expect(await home.act("undo_import", { id: 1 })).toMatchObject({ removed: 3, lost: [] });
});

test.each([
  ["upload_statement", upload("a.csv", csvFile(LINES), { answers: { currency: "ZZZ" } }), "unknown_currency"],
  ["export_ledger", { format: "json", decimal_comma: true }, "bad_option"],
  ["undo_import", { id: 9 }, "unknown_import"],
])("%s refuses what its command refuses", async (name, args, code) => {
  await expect((await importingHousehold()).act(name, args)).rejects.toMatchObject({ code });
});
