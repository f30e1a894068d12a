import { accountMentions } from "../../../../home/memory/account-mentions.ts";
import { accountNamed } from "../../../../ledger/store/accounts.ts";
import { type Check, findingsIn } from "../finding.ts";

/** Names of accounts that the ledger does not have. */
export const checkAccounts: Check = ({ memory, view }) => {
  if (!view) return [];
  // A loan's own account has a warning of its own, in the loans' reports.
  return accountMentions(memory)
    .filter(({ path, name }) => path !== "account" && !accountNamed(view.accounts, name))
    .map(({ file, path, name }) =>
      findingsIn(memory, file).warning(
        path,
        path.startsWith("attribution") ? "attribution_unknown_account.finding" : "unknown_account.finding",
        { name },
      ),
    );
};
