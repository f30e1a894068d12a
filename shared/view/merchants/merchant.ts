/** The other party of a transaction, cleaned of the bank's codes. */
export interface Merchant {
  /** The same for every spelling of one merchant. */
  key: string;
  name: string;
  /**
   * `brand`: the name comes from our dictionary and holds no text of the bank's, so a model may read it.
   * `person`: a transfer to or from someone. `business`: any other name with a sign of a trade or a company.
   */
  kind: "brand" | "business" | "person" | "unknown";
  /** Set when the bank's own words are all there is, so that rows with this key may have nothing else in common. */
  unnamed?: true;
}
