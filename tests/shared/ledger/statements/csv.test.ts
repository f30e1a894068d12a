import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES, MAX_ROWS } from "../../../../shared/ledger/statements/limits.ts";
import { readTable } from "../../../support/read-table.ts";

const HEADER = "Date,Description,Amount\n";
const latin1 = (text) => Buffer.from(text, "latin1");

describe("cells", () => {
  test("rows keep their lines through a sep= line, empty lines and cells of several lines", async () => {
    const { rows } = await readTable('sep=;\r\nDate;Text;Amount\r\n\r\n2026-03-14;"A\r\nB";-1\r\n2026-03-15;C;-2');
    expect(rows.map(({ line, description }) => [line, description])).toEqual([
      [4, "A B"],
      [6, "C"],
    ]);
  });

  test("a quote that is never closed swallows no row", async () => {
    const file = await readTable(
      `${HEADER}2026-03-14,"BIG SHOP,-1.00\n2026-03-15,CAFE,-2.00\n2026-03-16,PIZZA 12",-3.00`,
    );
    expect(file.amounts).toEqual([-100, -200, -300]);
  });

  test("an amount cut in two by an unquoted comma is reported, and not read as its first half", async () => {
    const file = await readTable(`${HEADER}2026-03-14,CAFE,-2.00\n2026-03-15,RENT,-1,250.00\n2026-03-16,CAFE,-3.00`, {
      skipUnreadable: true,
    });
    expect(file.amounts).toEqual([-200, -300]);
    expect(file.skipped).toEqual([{ line: 3, reason: expect.stringContaining("more cells"), unreadable: true }]);
  });

  test("an unquoted comma in a description is part of it", async () => {
    const file = await readTable(`${HEADER}2026-03-14,CAFE,-2.00\n2026-03-15,ACME, INC,-5.00\n2026-03-16,CAFE,-3.00`);
    expect(file.lines[1]).toBe("2026-03-15 -500 ACME, INC");
  });
});

describe("files that are no statement", () => {
  test.for([
    ["", "it is empty"],
    [" \n\n", "it is empty"],
    ["%PDF-1.7", "it is a PDF"],
    ["\x89PNG\r\n", "it is an image"],
    ["\xd0\xcf\x11\xe0", "old .xls"],
    ["<html><table><tr><td>1,2</td></tr></table></html>", "web page"],
    ["Dear Ann,\nwe met on 14/03/2026, and paid 12.50, I think.\nYours, Bo", "no table"],
    ["Name,Birthday,Phone,Zip\nAnn,1980-03-14,+15550100,97301\nBo,1975-06-01,+15550101,97302", "no table"],
    ["Name,Met,Phone\nAnn,2020-03-14,555 0100\nBo,2021-06-01,555 0101", "no table"],
    ["Date,City,Temperature\n2026-03-14,Oslo,-3.5\n2026-03-15,Oslo,1.5", "no table"],
  ])("%j gets one line", async ([content, cause]) => {
    const error = await readTable(latin1(content)).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "not_a_statement", message: expect.stringContaining(cause) });
    expect(error.message).not.toContain("\n");
  });

  test("a header alone is an export with no transactions", async () => {
    await expect(readTable(HEADER)).rejects.toMatchObject({ code: "no_transactions" });
  });
});

test("files past the limits are refused", async () => {
  await expect(readTable(new Uint8Array(MAX_FILE_BYTES + 1))).rejects.toThrow("limit of 100 MB");
  await expect(readTable(HEADER + "a,b\n".repeat(MAX_ROWS + 1))).rejects.toThrow("limit of 2,000,000 rows");
});
