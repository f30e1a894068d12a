import type { Span } from "../base/reading/wording.ts";
import type { ItemKind } from "../home/memory/items.ts";
import type { PrivateKind } from "../view/names/term.ts";

/** The word that stands in for each kind of private text when it has no pseudonym. */
export const STAND_INS: Record<PrivateKind, string> = {
  person: "[person]",
  name: "[name]",
  label: "[private]",
  account: "[account]",
  bank: "[bank]",
  employer: "[employer]",
  school: "[school]",
  place: "[place]",
  contact: "[contact]",
  number: "[number]",
  birth: "[birth]",
  email: "[email]",
  phone: "[contact]",
  iban: "[iban]",
  bic: "[iban]",
  card: "[number]",
  national_id: "[number]",
  path: "[path]",
  key: "[key]",
};

/** The merchant, member, account or other record that a private word names. */
export interface Referent {
  type: "merchant" | "member" | "account" | "tag" | "category" | ItemKind;
  /** A merchant's or an account's name, the tag, or the id of anything else. */
  key: string;
}

/** A stretch of text that no model may read. */
export interface PrivateSpan extends Span {
  kind: PrivateKind;
  /** It is in the ledger or the memory, it has a private shape, it is an unknown name, or the user hid it. */
  reason: "known" | "shape" | "unknown" | "user";
  /** All that it may name, the closest first: a surname can be three members' and a shop's. */
  standsFor: Referent[];
}

/** Who wrote a text. A question keeps its ordinary words; the others may lose more, and cut or glue names. */
export type TextSource = "question" | "note" | "document";

/** The private spans of a text, in order and apart. Pseudonyms and stand-ins in it are left alone. */
export type Finder = (text: string, source?: TextSource) => PrivateSpan[];
