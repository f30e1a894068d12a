import { phraseKey } from "../../base/text/phrases.ts";
import { wordsOf } from "../../base/text/words.ts";
import { listNamesOf } from "../categories/words/word-table.ts";
import type { Operation } from "./recognition.ts";

// OFX transaction types, ISO 20022 family and sub-family codes, MT940 and German business codes, and the short codes
// of British and American exports. Words such as "Lastschrift" are read like the opening of a description instead.
const CODES: Partial<Record<Operation, string>> = {
  purchase: "pos sale deb card_payment debit_card posd posc ccrd smrt 106",
  direct_debit: "directdebit dd ach_debit rddt iddt esdd bbdd pmdd nddt 005 104 105 107",
  refund: "card_refund rimb rrtn updd nrti 109",
  atm: "atm cash cpt csh cwdl cdpt xbcw 082 083",
  bank_fee: "fee srvchg chg fee_transaction chrg fees comm nchg ncom 808",
  interest: "int interest intr nint 814",
  cheque: "check cheque chq check_paid check_deposit ichq rchq cchq nchk",
  loan_instalment: "nldp",
  own_transfer: "topup exchange acct_xfer pot_transfer",
  transfer: "xfer so fpo fpi bgc bp directdep icdt rcdt esct dmct stdo ntrf nsto 020 051 052 116 117 152 153 166",
};

const OPERATION_OF_CODE = listNamesOf(CODES);

/** The operation that a bank's type code names. In "PMNT/CCRD/CWDL" the last known code is the most exact. */
export function operationOfType(bankType: string): Operation | null {
  const codes = [...wordsOf(bankType), phraseKey(bankType)];
  const isCoded = !/\p{Ll} /u.test(bankType);
  const known = (isCoded ? codes : codes.slice(-1)).findLast((code) => OPERATION_OF_CODE.has(code));
  return OPERATION_OF_CODE.get(known ?? "") ?? null;
}
