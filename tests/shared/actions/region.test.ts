import { expect, test } from "vitest";
import { household } from "../../support/household.ts";

test("the region that is set is the one that the pages read", async () => {
  const { act } = await household();
  await act("set_region", { country: "FR", currency: "EUR", timezone: "Europe/Paris" });
  expect(await act("read_household")).toMatchObject({ country: "FR", time_zone: "Europe/Paris", is_confirmed: true });
});

test("a rate needs real currencies", async () => {
  const { act } = await household();
  await expect(act("set_rate", { base: "ZZZ", quote: "USD", rate: "2" })).rejects.toMatchObject({
    code: "unknown_currency",
  });
});
