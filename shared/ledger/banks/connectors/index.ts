import { userError } from "../../../base/errors/user-error.ts";
import type { Connector } from "../connector.ts";
import { enableBanking } from "./enable-banking.ts";
import { plaid } from "./plaid.ts";
import { simplefin } from "./simplefin.ts";

/** Every service through which a bank can be linked. */
export const CONNECTORS: readonly Connector[] = [simplefin, plaid, enableBanking];

/** The connector with a name, however it is spaced or capitalised. */
export function connectorNamed(name: string): Connector {
  const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  const connector = CONNECTORS.find((each) => lettersOf(each.name) === lettersOf(name));
  if (connector) return connector;
  // What was typed is not repeated: it may be a token in the wrong place.
  throw userError("unknown_provider.bank", { names: CONNECTORS.map((each) => each.name).join(", ") });
}
