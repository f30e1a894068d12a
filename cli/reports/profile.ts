import { plural } from "../../shared/base/text/words.ts";
import { print } from "../output.ts";
import { printSection } from "./parts.ts";
import { defineReport } from "./report.ts";

export default defineReport({
  command: "profile",
  tool: "user_profile",
  example: "--json",
  print({ today, country, currency, time_zone, members, ledger }) {
    print(`Country ${country ?? "unknown"}, currency ${currency ?? "unknown"}. Today is ${today} (${time_zone}).`);
    if (ledger) {
      const { since, until, age_days, account_count, transaction_count } = ledger;
      const size = `${plural(transaction_count, "transaction")} in ${plural(account_count, "account")}`;
      print(`The ledger is ${plural(age_days, "day")} old: ${size}, from ${since} to ${until}.`);
    }
    if (members.length === 0) print("Nobody is recorded yet. Add someone with `coach memory member add`.");
    printSection(members, [
      ["Member", ({ id }) => id],
      ["Name", ({ name }) => name],
      ["Role", ({ role }) => role],
    ]);
  },
});
