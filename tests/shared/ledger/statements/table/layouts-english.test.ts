import { expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

// Invented files in the manner of real exports. Each holds 12.50 spent on 14 March and 1,200.00 received on the 16th.
const LAYOUTS = {
  "the merchant's amount before the account's": `Date,Description,Transaction Amount,Transaction Currency,Account Amount,Account Currency
14/03/2026,GROCER,-14.60,EUR,-12.50,GBP
16/03/2026,ACME,1200.00,GBP,1200.00,GBP`,
  "headers in angle brackets": `<Date>,<CheckNum>,<Description>,<Withdrawal Amount>,<Deposit Amount>
03/14/2026,,GROCER,-12.50,
03/16/2026,,ACME,,1200.00`,
  "a card with positive purchases and its holders' numbers": `Date,Description,Card Member,Account #,Amount,Extended Details,Appears On Your Statement As,Address,City/State,Zip Code,Country,Reference,Category
03/16/2026,ONLINE PAYMENT - THANK YOU,A LARK,-41007,-1200.00,,,,,,,'320260750123456789',
03/14/2026,GROCER,B LARK,-41015,12.50,"123
GROCER",GROCER,1 MAIN ST,"SALEM
OR",97301,UNITED STATES,'320260730123456789',Groceries`,
  "a card with debit and credit columns": `Transaction Date,Posted Date,Card No.,Description,Category,Debit,Credit
2026-03-15,2026-03-16,1234,AUTOPAY PYMT,Payment/Credit,,1200.00
2026-03-13,2026-03-14,5678,GROCER,Merchandise,12.50,`,
  "unsigned amounts with a type": `Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance
1234,ACME,03/16/26,Credit,1200,1287.5
1234,GROCER,03/14/26,Debit,12.5,87.5`,
  "a card with abbreviated date headers": `Trans. Date,Post Date,Description,Amount,Category
03/13/2026,03/14/2026,GROCER,12.50,Supermarkets
03/16/2026,03/16/2026,INTERNET PAYMENT - THANK YOU,-1200.00,Payments and Credits`,
  "no header, with a star and a cheque number": `"03/16/2026","1200.00","*","","ACME"
"03/14/2026","-12.50","*","1041","GROCER"`,
  "a summary above the table, and stray quotes": `Description,,Summary Amt.
Beginning balance as of 03/01/2026,,"100.00"
Total credits,,"1,200.00"
Total debits,,"-12.50"
Ending balance as of 03/31/2026,,"1,287.50"

Date,Description,Amount,Running Bal.
03/01/2026,Beginning balance as of 03/01/2026,,"100.00"
03/14/2026,"GROCER for "milk"; Conf# 1","-12.50","87.50"
03/16/2026,"ACME","1,200.00","1,287.50"`,
  "negative credits": `Status,Date,Description,Debit,Credit,Member Name
Cleared,03/16/2026,"ONLINE PAYMENT, THANK YOU",,-1200.00,A LARK
Cleared,03/14/2026,GROCER,12.50,,A LARK`,
  "a card with a clearing date": `Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD),Purchased By
03/16/2026,03/16/2026,ACH DEPOSIT INTERNET TRANSFER,Ach Deposit,Payment,Payment,-1200.00,A Lark
03/13/2026,03/14/2026,GROCER 1 MAIN ST,Grocer,Grocery,Purchase,12.50,A Lark`,
  "more cells than headers": `Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
CREDIT,03/16/2026,"ACME",1200.00,ACH_CREDIT,1287.50,,
DEBIT,03/14/2026,"GROCER",-12.50,DEBIT_CARD,87.50,,`,
  "gross, fee and net": `Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,From Email Address,Transaction ID,Shipping and Handling Amount,Balance,Balance Impact
03/14/2026,10:00:00,PDT,GROCER,General Authorization,Completed,USD,-12.50,0.00,-12.50,a@example.com,1AB,0.00,100.00,Memo
03/14/2026,10:00:01,PDT,GROCER,Express Checkout Payment,Completed,USD,-12.50,0.00,-12.50,a@example.com,2AB,0.00,87.50,Debit
03/16/2026,11:00:00,PDT,ACME,Website Payment,Completed,USD,"1,230.00",-30.00,"1,200.00",b@example.com,3AB,0.00,"1,287.50",Credit`,
  "fees that the amount already holds": `"TransferWise ID",Date,Amount,Currency,Description,"Payment Reference","Running Balance","Exchange From","Exchange To","Exchange Rate","Payer Name","Payee Name","Payee Account Number",Merchant,"Card Last Four Digits","Card Holder Full Name",Note,"Total fees"
TRANSFER-2,16-03-2026,1200.00,EUR,"Received money from ACME",,1287.50,,,,ACME,,,,,,,0.00
CARD-1,14-03-2026,-12.50,EUR,"Card transaction issued by GROCER",,87.50,EUR,USD,1.08123,,,,GROCER,1234,"A Lark",,0.06`,
  "source and target amounts with a direction": `ID,Status,Direction,"Created on","Finished on","Source fee amount","Source fee currency","Target fee amount","Target fee currency","Source name","Source amount (after fees)","Source currency","Target name","Target amount (after fees)","Target currency","Exchange rate",Reference
T-3,CANCELLED,OUT,"2026-03-17 09:00:00","2026-03-17 09:00:00",0.00,EUR,,,"A Lark",5.00,EUR,KIOSK,5.00,EUR,1.0,
T-2,COMPLETED,IN,"2026-03-16 09:00:00","2026-03-16 09:00:00",,,,,ACME,1200.0,EUR,"A Lark",1200.0,EUR,1.0,
C-1,COMPLETED,OUT,"2026-03-14 09:00:00","2026-03-14 09:00:00",0.50,EUR,,,"A Lark",12.00,EUR,GROCER,13.00,USD,1.0833,`,
  "an undated opening balance": `Date,Counter Party,Reference,Type,Amount (GBP),Balance (GBP),Spending Category,Notes
,Opening Balance,,,,100.00,,
14/03/2026,GROCER,GROCER LEEDS,CONTACTLESS,-12.50,87.50,GROCERIES,
16/03/2026,ACME,MARCH,FASTER PAYMENT,1200.00,1287.50,INCOME,`,
  "a memo and tabs in cells": `Number,Date,Account,Amount,Subcategory,Memo
\t,16/03/2026,20-11-22 12345678,1200.00,Counter Credit,ACME\tMARCH
0,14/03/2026,20-11-22 12345678,-12.50,Debit,GROCER, LEEDS\tON 13 MAR`,
  "three columns and no header": `16/03/2026,ACME CR,"1,200.00"
14/03/2026,GROCER ))),-12.50`,
  "apostrophes and an empty first line": `
Date, Type, Description, Value, Balance, Account Name, Account Number

14/03/2026,POS,"'1234 13MAR26 , GROCER",-12.50,87.50,"'LARK A","'601122-12345678",
16/03/2026,BAC,"'ACME",1200.00,1287.50,"'LARK A","'601122-12345678",`,
  "paid out and paid in under a title": `"Account Name:","Everyday ****12345"
"Account Balance:","£1287.50"
"Available Balance: ","£1287.50"

"Date","Transaction type","Description","Paid out","Paid in","Balance"
"14 Mar 2026","Visa purchase","GROCER","£12.50","","£87.50"
"16 Mar 2026","Bank credit","ACME","","£1200.00","£1287.50"`,
  "an amount repeated as money out and money in": `Transaction ID,Date,Time,Type,Name,Emoji,Category,Amount,Currency,Local amount,Local currency,Notes and #tags,Address,Receipt,Description,Category split,Money Out,Money In
tx_1,14/03/2026,10:00:00,Card payment,Grocer,,Groceries,-12.50,GBP,-14.60,EUR,,,,GROCER PARIS,,-12.50,
tx_2,16/03/2026,10:00:00,Faster payment,ACME,,Income,1200.00,GBP,1200.00,GBP,,,,MARCH,,,1200.00`,
  "a billing amount with a flag": `Transaction Date,Posting Date,Billing Amount,Merchant,Merchant City,Merchant State,Merchant Zip,Reference Number,Debit/Credit Flag,SICMCC Code
13/03/2026,14/03/2026,£12.50,GROCER,LEEDS,,LS1,7412345,D,5411
16/03/2026,16/03/2026,-£1200.00,DIRECT DEBIT PAYMENT,,,,7412346,C,`,
  "signed amounts and balances with no header": `16/03/2026,"+1200.00","ACME","+1287.50"
14/03/2026,"-12.50","GROCER Value Date: 12/03/2026","+87.50"`,
  "a column for each currency": `"Account Type","Account Number","Transaction Date","Cheque Number","Description 1","Description 2","CAD$","USD$"
Chequing,01234-5678901,3/14/2026,,"GROCER","",-12.50,,
Chequing,01234-5678901,3/16/2026,,"ACME","",1200.00,,`,
  "a card's debits, credits and what is owed, with no header": `03/16/2026,PAYMENT - THANK YOU,,1200.00,112.50
03/14/2026,GROCER,12.50,,1312.50`,
  "debits and credits with no header or balance": `2026-03-16,PAYROLL DEPOSIT ACME,,1200.00
2026-03-14,GROCER,12.50,`,
  "outflow and inflow with zeros": `"Account","Flag","Date","Payee","Category Group/Category","Category Group","Category","Memo","Outflow","Inflow","Cleared"
"Checking","","03/16/2026","ACME","Inflow: Ready","Inflow","Ready","",$0.00,$1200.00,"Cleared"
"Checking","","03/14/2026","GROCER","Food: Groceries","Food","Groceries","",$12.50,$0.00,"Uncleared"`,
  "an original description": `"Date","Description","Original Description","Amount","Transaction Type","Category","Account Name","Labels","Notes"
"3/16/2026","Acme","ACME INC","1200.00","credit","Paycheck","Checking","",""
"3/14/2026","Grocer","GROCER 0042","12.50","debit","Groceries","Checking","",""`,
  "withdrawals and deposits between rows of stars": `Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
********,********,********,********,********,********,********
14/03/26,UPI-GROCER,0000412345678901,14/03/26,12.50,,"1,00,087.50"
16/03/26,NEFT ACME,N075261234567890,16/03/26,,"1,200.00","1,01,287.50"`,
  "signs apart from the figure": `ID,Datetime,Type,Status,Note,From,To,Amount (total),Amount (tip),Amount (fee),Beginning Balance,Ending Balance
,,,,,,,,,,$100.00,
4012345678901234567,2026-03-14T10:00:00,Payment,Complete,milk,A Lark,GROCER,- $12.50,,,,
4012345678901234568,2026-03-16T10:00:00,Payment,Complete,March,ACME,A Lark,"+ $1,200.00",,,,
,,,,,,,,,,,"$1,287.50"`,
  "a notice above the header, and compact dates": `Following data is valid as of 20260320101500 (Year/Month/Day/Hour/Minute/Second)

First Bank Card,Transaction Type,Date Posted, Transaction Amount,Description
'5001234567890123',DEBIT,20260314,-12.5,[PR]GROCER
'5001234567890123',CREDIT,20260316,1200.0,[DN]ACME`,
  "debit and credit called amounts, with a balance on the day's last row": `Posted Account, Posted Transactions Date, Description1, Description2, Debit Amount, Credit Amount,Balance,Posted Currency,Transaction Type,Local Currency Amount,Local Currency
"931234 - 12345678","14/03/2026","VDP-GROCER","","12.50",,"87.50",EUR,"Debit"," 12.50",EUR
"931234 - 12345678","16/03/2026","ACME","",,"1,200.00",,EUR,"Credit"," 1,200.00",EUR`,
};

test.for(Object.entries(LAYOUTS))("%s", async ([, text]) => {
  const { rows, statements, warnings } = await readTable(text);
  expect(rows.map((row) => [row.date, row.amountMinor, row.pending])).toEqual([
    ["2026-03-14", -1250, false],
    ["2026-03-16", 120000, false],
  ]);
  expect(rows[0].description).toMatch(/grocer/i);
  expect(statements).toHaveLength(1);
  expect(warnings).toEqual([]);
});
