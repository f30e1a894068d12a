import type { Book } from "./book.ts";
import type { AccountScript } from "./script.ts";

/** Credits a savings account with the interest that its daily balance has earned. */
export function postInterest(book: Book, account: AccountScript): void {
  if (!account.interest) return;
  const { yearlyPercent, when, wording } = account.interest;
  const balances = book.balances(account);
  let credited = 0;
  let accrued = 0;
  for (const [index, day] of book.calendar.days.entries()) {
    accrued += (((balances[index]?.amountMinor ?? 0) + credited) * yearlyPercent) / 36_500;
    const amountMinor = Math.round(accrued);
    if (when.expected(day) === 0 || amountMinor <= 0) continue;
    book.post({
      account: account.details.name,
      date: day.date,
      amountMinor,
      description: wording,
      pending: false,
      category: "income.interest",
      merchant: account.details.bank,
    });
    credited += amountMinor;
    accrued = 0;
  }
}
