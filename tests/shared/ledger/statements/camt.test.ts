import { describe, expect, test } from "vitest";
import { readBack, readOne } from "../../../support/write-statements/read-back.ts";

/** "A/B" is B inside A. */
const tag = (path, content) => path.split("/").reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content);
const money = (amount, mark) => `<Amt Ccy="EUR">${amount}</Amt>${mark ? tag("CdtDbtInd", mark) : ""}`;
const entry = (amount, mark, more = "") =>
  `${tag("Ntry", money(amount, mark) + tag("BookgDt/Dt", "2026-03-04") + more)}\n`;
const details = (...payments) => tag("NtryDtls", payments.map((payment) => tag("TxDtls", payment)).join(""));
const party = (role, name, iban) => tag(`${role}/Nm`, name) + tag(`${role}Acct/Id/IBAN`, iban);
const balance = (code, amount, mark = "CRDT") =>
  tag("Bal", tag("Tp/CdOrPrtry/Cd", code) + money(amount, mark) + tag("Dt/Dt", "2026-03-04"));
const statement = (body, iban = "OWN1") => tag("Stmt", `${tag("Acct/Id/IBAN", iban)}\n${body}`);
const file = (...statements) => tag("Document/BkToCstmrStmt", statements.join(""));
const read = (body) => readOne(file(statement(body)));
const both = tag("RltdPties", party("Dbtr", "Ada Fenn", "OWN1") + party("Cdtr", "Rietzang Water", "NL02"));

describe("entries", () => {
  test("a payment names the other side, its purpose and its kind", async () => {
    const more =
      tag("ValDt/DtTm", "2026-03-02T23:30:00-08:00") +
      tag("AcctSvcrRef", "NONREF") +
      tag("BkTxCd/Domn/Fmly", tag("Cd", "RDDT") + tag("SubFmlyCd", "ESDD")) +
      details(tag("Refs/EndToEndId", "E1") + both + tag("RmtInf/Ustrd", "March"));
    expect((await read(entry("38.50", "DBIT", more))).rows).toEqual([
      {
        line: 2,
        date: "2026-03-04",
        otherDate: "2026-03-02",
        amountMinor: -3850,
        currency: "EUR",
        description: "Rietzang Water March",
        pending: false,
        counterparty: "Rietzang Water",
        counterpartyAccount: "NL02",
        reference: "E1",
        bankType: "RDDT/ESDD",
      },
    ]);
  });

  test.each([tag("RvslInd", "true"), ""])("a returned debit is money in from its creditor (%s)", async (flag) => {
    const { rows } = await read(entry("38.50", "CRDT", flag + details(both)));
    expect(rows).toMatchObject([{ amountMinor: 3850, counterparty: "Rietzang Water" }]);
  });

  test("the shop behind a card processor is the counterparty", async () => {
    const parties = tag("RltdPties", tag("Cdtr/Nm", "Cardflow") + tag("UltmtCdtr/Nm", "Fern Books"));
    expect((await read(entry("9", "DBIT", details(parties)))).rows[0]?.counterparty).toBe("Fern Books");
  });

  test("a batch is split only when its payments add up to it", async () => {
    const payments = details(money("12.00"), money("2.00", "CRDT"));
    expect((await read(entry("10.00", "DBIT", payments))).amounts).toEqual([-1200, 200]);
    expect((await read(entry("10.50", "DBIT", payments))).amounts).toEqual([-1050]);
    expect((await read(entry("12.00", "DBIT", details(money("12.00"), "")))).amounts).toEqual([-1200]);
  });

  test("a pending entry is pending, and one for information is reported", async () => {
    const { rows, skipped } = await read(
      entry("1", "DBIT", tag("Sts/Cd", "PDNG")) + entry("2", "DBIT", tag("Sts", "INFO")),
    );
    expect(rows).toMatchObject([{ amountMinor: -100, pending: true }]);
    expect(skipped).toMatchObject([{ line: 3 }]);
  });
});

describe("statements", () => {
  const day = balance("OPBD", "5.00") + balance("CLBD", "5.00", "DBIT") + entry("10.00", "DBIT");

  test("an overdraft is a negative balance", async () => {
    expect(await read(day)).toMatchObject({ balance: { amountMinor: -500 }, warnings: [] });
  });

  test("balances that do not add up give a warning and keep the rows", async () => {
    const { amounts, warnings } = await read(day + entry("0.20", "DBIT"));
    expect(amounts).toEqual([-1000, -20]);
    expect(warnings).toEqual([expect.stringContaining("a gap of €0.20")]);
  });

  test("accounts stay apart, and a statement given twice counts once", async () => {
    const { statements, skipped } = await readBack(file(statement(day), statement(day, "OWN2"), statement(day)));
    expect(statements.map(({ rows }) => rows.length)).toEqual([1, 1]);
    expect(skipped).toHaveLength(1);
  });
});

test("an entity that the file defines is not expanded", async () => {
  const declaration = '<!DOCTYPE Document [<!ENTITY shop "Fern Books">]>';
  const { rows } = await readOne(declaration + file(statement(entry("1", "DBIT", tag("AddtlNtryInf", "&shop;")))));
  expect(rows[0]?.description).toBe("&shop;");
});

test.each([
  [file(statement(entry("ten", "DBIT"))), 'line 2: "ten" is not an amount in EUR'],
  [file(statement(entry("1.00"))), "a CRDT or DBIT mark is missing"],
  [file(statement(entry("1.00", "DBIT"))).slice(0, -20), "cut short"],
  [file(statement(entry("1.00", "DBIT", "<Sts>"))), "</Ntry> is out of place"],
  [file(statement("<a>".repeat(100))), "nested more than 64 deep"],
  [file(), "holds no statement"],
])("a bad file is refused with its cause (%#)", async (text, cause) => {
  await expect(readBack(text)).rejects.toThrow(cause);
});
