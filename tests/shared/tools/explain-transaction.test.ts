import { expect, test } from "vitest";
import { addCategory } from "../../../shared/view/decisions/own-categories.ts";
import { retag, setNote } from "../../../shared/view/decisions/tags-and-notes.ts";
import { household } from "../../support/household.ts";
import { correct } from "../../support/ledger.ts";

test("the chain shows what decides, what it outranks and the correction behind it", async () => {
  const home = await household({
    checking: ["2026-03-04 -8.00 FERNHOLLOW GROCER", "2026-03-09 -9.00 FERNHOLLOW GROCER"],
  });
  await correct(home, "GROCER", "food.work_meals");
  const explained = await home.tool("explain_transaction", { tx_ref: 1 });
  expect(explained).toMatchObject({ category: "food.work_meals", counted_as: [{ amount: -8, flow: "spending" }] });
  expect(explained.steps).toMatchObject([
    { step: "own_decision", outcome: "does_not_apply" },
    { step: "annotation", outcome: "does_not_apply" },
    { step: "transfer_link", outcome: "does_not_apply" },
    { step: "corrections", outcome: "decides", source: "same_merchant", related: 2 },
    { step: "own_accounts", outcome: "does_not_apply" },
    { step: "securities", outcome: "does_not_apply" },
    { step: "rhythm", outcome: "does_not_apply" },
    { step: "refund", outcome: "does_not_apply" },
    { step: "recognition", outcome: "outranked", category: "food.groceries", evidence: "grocer" },
    { step: "model_label", outcome: "does_not_apply" },
  ]);
});

test.each(["coarse", "standard"])(
  "at %s detail a model reads none of the bank's or the user's words",
  async (detail) => {
    const home = await household(
      {
        Wrenfield: [
          "2026-03-01 -900.00 ZELLE PAYMENT TO MARY OAKES 77812345",
          "2026-03-02 -50.00 INTERNAL TRANSFER TO NESTEGG",
          "2026-03-03 -20.00 QUORVELL BRAMBLETON",
          "2026-03-04 -20.00 QUORVEL BRAMBLETON",
          "2026-03-05 20.00 REFUND QUORVEL BRAMBLETON",
          "2026-03-06 2000.00 QUILLMERE PAYROLL",
        ],
        Nestegg: ["2026-03-02 50.00 INTERNAL TRANSFER"],
      },
      { files: { "config.toml": `[privacy]\nmodel_detail = "${detail}"\n` } },
    );
    await addCategory(home.services, "leisure.falconry");
    await correct(home, "QUORVELL", "leisure.falconry");
    await retag(home.services, 1, { add: ["divorce"] });
    await setNote(home.services, 1, "For Ottoline");

    const { transactions } = await home.modelTool("transactions_search", { sort: "oldest" });
    const results = await Promise.all(
      transactions.map(({ ref }) => home.modelTool("explain_transaction", { tx_ref: ref })),
    );
    expect(results.map(({ decided_by }) => decided_by)).toEqual([
      "operation",
      "account_name",
      "account_name",
      "own_decision",
      "near_spelling",
      "refund",
      "trade_word",
    ]);
    expect(results[1].transfer_with).toBe(transactions[2].ref);
    expect(JSON.stringify(results)).not.toMatch(
      /zelle|mary|oakes|77812345|quorvel|brambleton|quillmere|payroll|wrenfield|nestegg|falconry|divorce|ottoline/i,
    );
  },
);

test("a member whose name is one of our own words does not block the explanation", async () => {
  const home = await household(
    { card: ["2026-03-25 80.00 PAYMENT THANK YOU"] },
    { files: { "memory/household.yaml": "members:\n  - { id: n, name: Nia Never, role: adult }\n" } },
  );
  const [{ ref }] = (await home.modelTool("transactions_search")).transactions;
  expect(JSON.stringify(await home.modelTool("explain_transaction", { tx_ref: ref }))).toContain("never income");
});
