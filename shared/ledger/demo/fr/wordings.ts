/** A direct debit at the joint account's bank: the creditor, its SEPA identifier, the reason and the mandate. */
export function debit(creditor: string, creditorId: string, why: string, mandate: string): string {
  return `PRELEVEMENT EUROPEEN {##########} DE: ${creditor} ID: ${creditorId} MOTIF: ${why} MANDAT ${mandate}`;
}

/** A transfer received at the joint account's bank. */
export function credit(payer: string, why: string): string {
  return `VIR RECU {##########}S DE: ${payer} MOTIF: ${why} REF: {@@@@@@@@@@@@}`;
}

/** How the joint account's bank words transfers. */
export const TRANSFERS = {
  sends: "{######} VIR EUROPEEN EMIS LOGITEL POUR: {holder} REF: {#############} MOTIF: {why}",
  receives: "VIR RECU {##########} DE: {holder} MOTIF: {why}",
};
