/** Every kind of private text. */
export type PrivateKind =
  | "person"
  // A hidden merchant, or a name of which nothing more is known.
  | "name"
  // The user's own word: a tag, a category, a title, or a word that they hid.
  | "label"
  | "account"
  | "bank"
  | "employer"
  | "school"
  | "place"
  | "contact"
  | "number"
  | "birth"
  | "email"
  | "phone"
  | "iban"
  | "bic"
  | "card"
  | "national_id"
  | "path"
  | "key";

/** A run of words that would tell a model who the household is. */
export interface Term {
  words: string[];
  kind: PrivateKind;
  /** The member's id or the account's name, when the term points to one. */
  subject?: string;
  /** Set on a term so slight that it counts only whole: not glued, split or cut short. */
  asWritten?: boolean;
}

/** The words that the product itself uses in what it sends to a model, folded. */
export type Vocabulary = ReadonlySet<string>;
