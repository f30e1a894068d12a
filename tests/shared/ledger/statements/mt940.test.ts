import { expect, test } from "vitest";
import { readBack, readOne } from "../../../support/write-statements/read-back.ts";

const file = (...lines) => [":20:S", ":25:100", ":60F:C260301EUR0,", ...lines, ":62F:D260331EUR10,", "-"].join("\n");
const rowOf = async (...lines) => (await readOne(file(...lines))).rows[0];

test.each([
  ["2701021231D10,", "2026-12-31", -1000],
  ["2612310102C10,5", "2027-01-02", 1050],
  ["2602300230DR0,07", "2026-02-28", -7],
  ["260304CR10,", "2026-03-04", 1000],
  ["260304RC10,", "2026-03-04", -1000],
  ["260304RDR10,", "2026-03-04", 1000],
  ["260304    D500", "2026-03-04", -50000],
])(":61:%s is booked on %s for %i", async (start, date, amountMinor) => {
  expect(await rowOf(`:61:${start}NTRFNONREF`)).toMatchObject({ line: 4, date, amountMinor });
});

test.each([
  [
    "105?00LASTSCHRIFT?20EREF+77?21MREF+M1?22SVWZ+Abschlag Strom fuer Fe?23br\nuar?31DE02?3\n2Stadtwerke Lind",
    {
      description: "Stadtwerke Lind Abschlag Strom fuer Februar LASTSCHRIFT",
      counterpartyAccount: "DE02",
      reference: "77",
    },
  ],
  [
    "/EREF/77//CNTP/NL02/TESTNL2A/Duinhaas Sp\nort/UTRECHT//REMI/USTD//Contributie 03/26/",
    { description: "Duinhaas Sport Contributie 03/26", counterparty: "Duinhaas Sport", counterpartyAccount: "NL02" },
  ],
  ["/ORDP//NAME/Ada Fenn/BENM//NAME/Hofje BV/REMI/Huur", { description: "Hofje BV Huur" }],
  ["/LIB/PRLV SEPA/NBE/Eaux du Vallon/LCC/Facture 12/RCN/77", { description: "Eaux du Vallon PRLV SEPA Facture 12" }],
  ["SEPA IBAN: NL15TEST0000000003 NAAM: Hofje BV\nOMSCHRIJVING: Huur", { counterparty: "Hofje BV" }],
  ["CAFE AT 12\n:45:10\n-TERRACE", { description: "CAFE AT 12 :45:10 -TERRACE" }],
])("details are understood (%#)", async (details, expected) => {
  expect(await rowOf(":61:260304D10,NMSCNONREF", `:86:${details}`)).toMatchObject(expected);
});

test("padding at the end of every line does not break a wrapped word", async () => {
  const text = file(":61:260304D10,NMSCNONREF", ":86:/NAME/Duinhaas Sp", "ort").replaceAll("\n", "  \n");
  expect((await readOne(text)).rows[0]?.counterparty).toBe("Duinhaas Sport");
});

test("a note after the closing balance belongs to no row", async () => {
  const text = file(":61:260304D10,NCHGNONREF").replace(/-$/, ":86:NEW OPENING HOURS");
  expect(await readOne(text)).toMatchObject({ rows: [{ description: "NCHG" }], warnings: [] });
});

test("an interim report takes its currency from its floor limit", async () => {
  const text = ":20:R@@:25:TESTCHZZ/100@@:34F:CHF0,@@:13D:2603041200+0100@@:61:260304ED10,NTRFX@@:90D:1CHF10,";
  expect(await readOne(text)).toMatchObject({
    account: { number: "100", bank: "TESTCHZZ" },
    rows: [{ amountMinor: -1000, currency: "CHF", pending: true }],
  });
});

test("the currency after an IBAN is no part of it", async () => {
  const { account } = await readOne(file().replace(":25:100", ":25:NL15TEST0000000003EUR"));
  expect(account.number).toBe("NL15TEST0000000003");
});

test("a missing or wrong closing balance gives a warning", async () => {
  const text = file(":61:260304D12,NMSCNONREF");
  expect((await readOne(text)).warnings).toEqual([expect.stringContaining("a gap of €2.00")]);
  expect((await readOne(text.split(":62F:")[0])).warnings).toEqual([expect.stringContaining("cut short")]);
});

test.each(["260304D12", "260304D1,2,3NTRF", "261304D1,NTRF"])(":61:%s is refused with its line", async (line) => {
  await expect(readBack(file(`:61:${line}`))).rejects.toThrow("bank, line 4:");
});
