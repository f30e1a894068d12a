/** A run of words that would tell a model who the household is. */
export interface Term {
  words: string[];
  kind: "person" | "account" | "bank" | "employer" | "school" | "place" | "contact" | "number";
  /** The member's id or the account's name, when the term points to one. */
  subject?: string;
  /** Set on a term so slight that it counts only whole: not glued, split or cut short. */
  asWritten?: boolean;
  /** Set on a merchant's word that may also be a plain one. */
  needsCapital?: boolean;
  /** The merchant that it names. */
  merchant?: string;
  /** A hidden merchant's pseudonym. */
  pseudonym?: string;
  /** Set on a merchant whose name a model may read. */
  isReadable?: boolean;
}

/** The words that the product itself uses in what it sends to a model, folded. */
export type Vocabulary = ReadonlySet<string>;
