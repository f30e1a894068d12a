import type { IsoDate } from "../../base/dates/dates.ts";
import type { UserError } from "../../base/errors/user-error.ts";
import type { Message } from "../../base/messages/message.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Config } from "../../home/config/config.ts";
import type { SecretName } from "../../home/config/secret-names.ts";
import type { Fetch } from "../../home/ports/ports.ts";
import type { Feed } from "../store/feeds/feed.ts";
import type { Link } from "./links.ts";

/** One service that reads banks. It speaks the service's protocol, and knows nothing of the ledger. */
export interface Connector {
  /** As typed in `coach bank link`. */
  name: string;
  title: string;

  /** The keys of the user's own application at the service, which all its links share. */
  keys: SecretName[];
  /** How many times `spend` may be called for one link in a span of time. */
  limit: { most: number; seconds: number };
  /** The banks of a country, if the user has to choose one before `begin`. */
  banksIn?(call: Service, country: string): Promise<string[]>;
  /** Asks for consent, for the first time or again: it is given at once, or on a page that the user must visit. */
  begin(call: Call, request: LinkRequest, visit: Visit): Promise<Invitation | Consent>;
  /** Whether a visit can end only with what the bank puts in the return address. Otherwise the service is asked. */
  needsAnswer?: boolean;
  /** Ends a visit, given the query with which the bank sent the user back, if any. Null while it is still open. */
  finish?(call: Call, answer: URLSearchParams): Promise<Consent | null>;
  /** Whether banks give their long history only just after a consent, so that it must be kept until it has a place. */
  historyRunsOut?: boolean;
  /** Reads what is new. It changes nothing, so it can be repeated after any fault. */
  pull(call: Call, position: Position): Promise<Pull>;
  /** Ends the access at the service. Where it cannot, it says what the user has to do. */
  revoke(call: Call, credential: string): Promise<Message | undefined>;
}

/** What a connector may use: the settings, the network, the clock and its keys. */
export interface Service {
  config: Config;
  /** Reaches only the addresses that the egress policy allows. */
  fetch: Fetch;
  now(): Date;
  today: IsoDate;
  timeZone: string;
  country: string | null;
  /** One of the connector's `keys`, or an error that says how to set it. */
  key(name: SecretName): Promise<string>;
  /** Keeps a text out of every message. Keys and credentials are kept out already. */
  conceal(secret: string): void;
}

/** What a connector may use for one link. */
export interface Call extends Service {
  link: Link;
  /** Whether the user asked for this just now. */
  attended: boolean;
  /** The link's lasting secret, in the keychain. `visitToken` is the one that is needed only during a visit. */
  credential: Slot;
  visitToken: Slot;
  /** Counts against the limit, or throws if that would not leave `spare` calls. */
  spend(spare?: number): Promise<void>;
}

/** One secret in the keychain. Writing null deletes it. */
export interface Slot {
  read(): Promise<string | null>;
  write(value: string | null): Promise<void>;
}

/** What the user gave to link a bank. Each connector takes what it needs. */
export interface LinkRequest {
  token?: string;
  bank?: string;
  country?: string;
  business?: boolean;
}

/** A visit is the user's trip to a consent page. This says how they come back from it. */
interface Visit {
  state: string;
  /** How long the page has to work. */
  seconds: number;
  /** The return address for a service at which it must be registered. */
  returnUrl: string;
  /** This server's own return address, for a service that takes any. */
  ownUrl: string;
  /** False when a terminal waits for the result, and no page needs to. */
  inBrowser: boolean;
}

/** A page on which the user has to consent, and what to remember until then. */
interface Invitation extends Partial<Pick<Link, "label" | "details">> {
  url: string;
}

/** What to store on a link once access is granted. The connector has stored the credential. */
export interface Consent extends Partial<Pick<Link, "label" | "consentUntil" | "details">> {
  /** True if the next sync must read from the start, because the old cursor is void under the new credential. */
  startsOver?: boolean;
}

/** Where the last sync ended. */
export interface Position {
  cursor: string | null;
  /** False for an account that the user has left out, or has yet to place. */
  wants(key: string): boolean;
  /** The day from which to read an account again. Null for all its history. */
  startOf(key: string): IsoDate | null;
  /** The currency in which an account has been synced so far. */
  currencyOf(key: string): Currency | undefined;
}

/** One account in a pull. */
export interface AccountFeed extends Feed {
  /** The service's lasting id for the account. */
  key: string;
  /** An investment account's value moves without transactions, so it is not synced until the user asks. */
  isInvestment?: boolean;
}

/** An account as a link lists it. */
export type ShownAccount = Pick<AccountFeed, "key" | "account" | "currency" | "isInvestment">;

/** All that one sync read from a link's service. */
export interface Pull extends Partial<Pick<Link, "label" | "consentUntil" | "cursor">> {
  feeds: AccountFeed[];
  /** The accounts that could not be read. They are listed all the same, so that the user can ignore them. */
  unread?: ShownAccount[];
  /** What the service had to say. */
  notes: Message[];
  /** What kept a part from being read. The rest is stored, and the sync counts as failed. */
  fault?: UserError;
}
