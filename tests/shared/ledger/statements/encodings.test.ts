import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { readTable } from "../../../support/read-table.ts";
import { writeWorkbook } from "../../../support/write-workbook.ts";

const table = (header, texts) => `${header}\n${texts.map((text) => `2026-03-14;${text};-450,00\n`).join("")}`;
const descriptions = (file) => file.rows.map(({ description }) => description);
const ENGLISH = "Date;Description;Amount";

test.for([
  ["windows-1252", "Date;Libellé;Montant", ["Bœuf doré 5 €"]],
  ["windows-1252", ENGLISH, ["CORNER SHOP", "CAFÉ"]],
  ["utf-8", ENGLISH, ["Payment to the station Café"]],
  ["utf-16le", ENGLISH, ["Café"]],
  ["utf-16be", ENGLISH, ["CORNER SHOP"]],
  [
    "windows-1250",
    "Data operacji;Opis operacji;Kwota",
    ["Wpływy Łódź", "Opłata za prowadzenie konta", "Przelew środków"],
  ],
  ["windows-1251", "Дата операции;Описание;Сумма", ["Оплата услуг связи", "Покупка в магазине", "Перевод на счёт"]],
  ["shift_jis", "日付;摘要;金額", ["東京電力", "ヤマブキ商店"]],
  ["cp949", "거래일자;적요;금액", ["한빛 마트 강남점", "전기 요금"]],
])("%s is recognised: %s %s", async ([encoding, header, texts]) => {
  expect(descriptions(await readTable(encode(table(header, texts), encoding)))).toEqual(texts);
});

test.for(["utf-8", "windows-1252"])("in %s, accents far into a long file are read", async (encoding) => {
  const filler = Array(3000).fill("CORNER SHOP");
  const texts = [...filler, "Café", ...filler, "Joe’s 5 €"];
  expect(descriptions(await readTable(encode(table(ENGLISH, texts), encoding)))).toEqual(texts);
});

test("a chosen encoding is followed, and the file says which was used", async () => {
  const file = await readTable(encode(table(ENGLISH, ["Мир"]), "koi8-r"), { encoding: "koi8-r" });
  expect(file).toMatchObject({ encoding: "koi8-r", rows: [{ description: "Мир" }] });
  expect((await readTable(table(ENGLISH, ["Café"]))).encoding).toBe("UTF-8");
  const workbook = writeWorkbook({ Sheet1: [ENGLISH.split(";"), ["2026-03-14", "Café", -1]] });
  expect((await readTable(workbook)).encoding).toBeUndefined();
});

test("an unknown encoding is refused, with names that work", async () => {
  await expect(readTable(table(ENGLISH, ["A"]), { encoding: "klingon" })).rejects.toMatchObject({
    code: "unknown_encoding",
    message: expect.stringMatching(/"klingon" is not an encoding.*windows-1252/s),
  });
});
