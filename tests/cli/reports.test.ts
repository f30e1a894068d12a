import { expect, test } from "vitest";
import { household } from "../support/household.ts";

test("a report's flags are its tool's arguments, and it prints a table or JSON", async () => {
  const home = await household({ checking: ["2026-03-04 -80.10 GROCER", "2026-04-01 -5.00 GROCER"] });
  expect(await home.coach("spending", "--date-from", "2026-03-01", "--date-to", "2026-03-31")).toMatch(
    /Groceries +\$80\.10 +100\.0%/,
  );
  expect(await home.json("cashflow", "--months", "1", "--end-month", "2026-04")).toEqual(
    await home.tool("cashflow", { months: 1, end_month: "2026-04" }),
  );
  expect(await home.coach("cashflow", "--help")).toMatch(/--months <number> +How many months \(default: 6\)/);
  expect(await home.run(["cashflow", "--months", "six"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Use a whole number"),
  });
});
