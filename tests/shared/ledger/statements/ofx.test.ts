import { describe, expect, test } from "vitest";
import { readBack, readOne } from "../../../support/write-statements/read-back.ts";

const row = (amount, more = "", type = "OTHER") =>
  `<STMTTRN><TRNTYPE>${type}<DTPOSTED>20260304<TRNAMT>${amount}${more}</STMTTRN>\n`;
const bank = (rows, after = "", number = "100") =>
  `<STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>${number}<ACCTTYPE>SAVINGS</BANKACCTFROM>\n` +
  `<BANKTRANLIST>${rows}</BANKTRANLIST>${after}</STMTRS>\n`;
const card = (rows, balance) =>
  `<CCSTMTRS><CURDEF>USD<BANKTRANLIST>${rows}</BANKTRANLIST><LEDGERBAL><BALAMT>${balance}<DTASOF>20260305</CCSTMTRS>`;
const file = (body) => `<OFX>\n${body}</OFX>`;
const firstRow = async (more) => (await readOne(file(bank(row("-1.00", more))))).rows[0];

describe("rows", () => {
  test("every field that the bank gives is kept", async () => {
    const more =
      "<DTUSER>20260302<FITID>A1<SIC>742<PAYEE><NAME>Fern Vets<CITY>Leeds</PAYEE>" +
      "<BANKACCTTO><ACCTID>77 88<ACCTTYPE>CHECKING</BANKACCTTO><MEMO>Booster";
    const read = await readOne(file(`<FI><ORG>Quill Bank</FI>${bank(row("-45.10", more, "POS"))}`));
    expect(read.account).toEqual({ number: "100", type: "savings", bank: "Quill Bank" });
    expect(read.rows).toEqual([
      {
        line: 3,
        date: "2026-03-04",
        otherDate: "2026-03-02",
        amountMinor: -4510,
        currency: "USD",
        description: "Fern Vets Booster",
        pending: false,
        counterparty: "Fern Vets",
        counterpartyAccount: "7788",
        reference: "A1",
        mcc: "0742",
        bankType: "POS",
      },
    ]);
  });

  test.each([
    ["<NAME>FERNHOLLOW GROC<MEMO>FERNHOLLOW GROCER 12", "FERNHOLLOW GROCER 12"],
    ["<NAME>BP<MEMO>BPAY TRANSFER", "BP BPAY TRANSFER"],
    ["<NAME><MEMO>Only a memo", "Only a memo"],
    ["<NAME/><MEMO><![CDATA[<b>&amp;]]></MEMO>", "<b>&amp;"],
    ["<NAME>AT&T &amp; Caf&eacute; &#8364;5 &#x26; I <3 U", "AT&T & Café €5 & I <3 U"],
    ["<CHECKNUM>319", "OTHER 319"],
  ])("%s is described as %s", async (fields, description) => {
    expect(await firstRow(fields)).toMatchObject({ description });
  });

  test("transactions without closing tags stay apart", async () => {
    const rows = (row("-1.00") + row("-2.00")).replaceAll("</STMTTRN>", "");
    expect((await readOne(file(bank(rows)))).amounts).toEqual([-100, -200]);
  });

  test("the pending list is pending", async () => {
    const pending = "<BANKTRANLISTP><STMTTRNP><DTTRAN>20260306<TRNAMT>-9.00<NAME>HOTEL</STMTTRNP></BANKTRANLISTP>";
    const { rows } = await readOne(file(bank(row("-1.00"), pending)));
    expect(rows).toMatchObject([{ pending: false }, { pending: true, date: "2026-03-06", amountMinor: -900 }]);
  });

  test("an amount under CURRENCY is converted at its rate, and one under ORIGCURRENCY already is", async () => {
    const yen = "<CURRATE>0.0065<CURSYM>JPY";
    const rows = row("-2000", `<CURRENCY>${yen}</CURRENCY>`) + row("-13.00", `<ORIGCURRENCY>${yen}</ORIGCURRENCY>`);
    expect((await readOne(file(bank(rows)))).amounts).toEqual([-1300, -1300]);
  });

  test("corrections replace and delete the rows that they name", async () => {
    const rows =
      row("-1.00", "<FITID>1") +
      row("-2.00", "<FITID>2") +
      row("-1.50", "<FITID>3<CORRECTFITID>1<CORRECTACTION>REPLACE") +
      row("-2.00", "<FITID>4<CORRECTFITID>2<CORRECTACTION>DELETE");
    const { amounts, skipped } = await readOne(file(bank(rows)));
    expect(amounts).toEqual([-150]);
    expect(skipped.map(({ line }) => line)).toEqual([3, 4, 6]);
  });

  test("an investment statement gives its cash rows and reports its trades", async () => {
    const trade = "<BUYSTOCK><INVBUY><INVTRAN><FITID>9</INVTRAN><TOTAL>-50</INVBUY></BUYSTOCK>";
    const list = `<INVTRANLIST><INVBANKTRAN>${row("200")}</INVBANKTRAN>${trade}</INVTRANLIST>`;
    const read = await readOne(file(`<INVSTMTRS><DTASOF>20260305<CURDEF>USD${list}<INVBAL><AVAILCASH>150</INVSTMTRS>`));
    expect(read).toMatchObject({ amounts: [20000], skipped: [{ line: 3 }], balance: { amountMinor: 15000 } });
  });

  test("balances and blanks listed as transactions are reported", async () => {
    const rows = `${row("900", "<MEMO>Saldo Anterior")}${row("-1")}${row("899", "<NAME>Closing Balance")}<STMTTRN>`;
    expect(await readOne(file(bank(rows)))).toMatchObject({
      amounts: [-100],
      skipped: [{ line: 3 }, { line: 5 }, { line: 6 }],
    });
  });

  test("without CURDEF, the currency whose rate is 1 is the account's", async () => {
    const text = file(bank(row("-1", "<CURRENCY><CURRATE>1.0000<CURSYM>AUD</CURRENCY>"))).replace("USD", "");
    expect(await readOne(text)).toMatchObject({ currency: "AUD", currencyAssumed: false, warnings: [] });
  });

  test("the declared character set is used", async () => {
    const text = `OFXHEADER:100\nCHARSET:1251\n\n${file(bank(row("-1.00", "<NAME>\xcc\xe8\xf0")))}`;
    expect((await readOne(Buffer.from(text, "latin1"))).rows[0]?.description).toBe("Мир");
  });
});

describe("signs and balances", () => {
  test.each([
    ["no signs", "5.00", "7.00"],
    ["backward signs", "5.00", "-7.00"],
  ])("a debit is money out in a file with %s", async (_, debit, credit) => {
    const read = await readOne(file(bank(row(debit, "", "DEBIT") + row(credit, "", "CREDIT"))));
    expect(read.amounts).toEqual([-500, 700]);
    expect(read.warnings).toHaveLength(1);
  });

  test("a card's debt is negative however it is written, and an overpayment stays positive", async () => {
    const balance = async (amount, written) => (await readOne(file(card(row(amount), written)))).balance?.amountMinor;
    expect(await balance("-80.00", "-80.00")).toBe(-8000);
    expect(await balance("-80.00", "80.00")).toBe(-8000);
    expect(await balance("100.00", "20.00")).toBe(2000);
  });

  test("the stated period counts only if the rows lie in it", async () => {
    const period = async (from, to) => (await readOne(file(bank(`<DTSTART>${from}<DTEND>${to}${row("-1")}`)))).period;
    expect(await period("20260301", "20260331")).toEqual({ from: "2026-03-01", to: "2026-03-31" });
    expect(await period("20260401", "20260401")).toBeUndefined();
    expect(await period("20000101", "20260331")).toEqual({ from: "2026-03-04", to: "2026-03-31" });
  });

  test("each account gets one statement", async () => {
    const { statements } = await readBack(file(bank(row("-1")) + bank(row("-2"), "", "200") + bank(row("-3"))));
    expect(statements.map(({ account, rows }) => `${account.number}: ${rows.length}`)).toEqual(["100: 2", "200: 1"]);
  });
});

test.each([
  [file(bank(row("-1.00") + row("12.3.4"))), 'line 4: "12.3.4" is not an amount in USD'],
  [file(bank(row(""))), "line 3: an amount in USD is missing"],
  [file(bank(row("-1,200"))), "--decimal"],
  [file(bank(row("-1").replace("0304", "1304"))), `"20261304" is not a transaction's date`],
  [file(bank(row("-1.00") + row("-2.00"))).slice(0, -45), "cut short"],
  [file("<STATUS><CODE>15500<SEVERITY>ERROR<MESSAGE>Bad login</STATUS>"), '"Bad login" (code 15500)'],
  [file(""), "holds no statement"],
])("a bad file is refused with its cause (%#)", async (text, cause) => {
  await expect(readBack(text)).rejects.toThrow(cause);
});
