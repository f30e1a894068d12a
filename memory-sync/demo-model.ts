import { stringify } from "smol-toml";
import type { Config } from "../shared/config/config.ts";
import { parseConfig, withoutSetting, withSetting } from "../shared/config/config-file.ts";
import { addressOfKey, isKeyName, keyIsForElsewhere } from "../shared/config/key-addresses.ts";
import { UserError } from "../shared/errors/user-error.ts";
import type { Sidecar } from "../shared/ports/ports.ts";
import { claudeRunner } from "./claude/runner.ts";
import { readConfig } from "./config-store.ts";
import type { LocalPorts } from "./local-ports.ts";

type Changes = ReadonlyMap<string, string | null>;

const BORROWED = /^(coach|llm|privacy)\./;

/**
 * The demo's sidecar. It starts from the household's model, keys and privacy settings. What a visitor changes of
 * those holds for the demo alone and is never written down, since the demo has no keychain for a key.
 */
export function withBorrowedModel(demo: LocalPorts, own: LocalPorts): Sidecar {
  let changes: Changes = new Map();
  const keys = new Map<string, { key: string; address: string | null } | null>();
  const configNow = (): Config => ({ ...readConfig(demo.home), ...borrowed(readConfig(own.home), changes) });
  return {
    ...demo.sidecar,
    ...claudeRunner(own.home, configNow),
    readHome: async () => ({ ...(await demo.sidecar.readHome()), config: configNow() }),
    async writeSetting(key, value) {
      if (!BORROWED.test(key)) return demo.sidecar.writeSetting(key, value);
      const [config, next] = [readConfig(own.home), new Map(changes).set(key, value)];
      if (key === "privacy.local_only" && value !== "true" && config.privacy.local_only) throw staysLocal();
      // A value that is refused must not be kept.
      borrowed(config, next);
      changes = next;
    },
    async writeSecret(name, key) {
      if (isKeyName(name)) keys.set(name, key === null ? null : { key, address: addressOfKey(configNow(), name) });
    },
    keyAddress: async (name) => (keys.has(name) ? (keys.get(name)?.address ?? null) : own.sidecar.keyAddress(name)),
    async readKey(name, address) {
      const typed = keys.get(name);
      if (typed === undefined) return own.sidecar.readKey(name, address);
      if (typed?.address && typed.address !== address) throw keyIsForElsewhere(name, typed.address, address);
      return typed?.key ?? null;
    },
  };
}

function borrowed(own: Config, changes: Changes): Pick<Config, "coach" | "llm" | "privacy"> {
  let text = stringify({ coach: own.coach, llm: own.llm, privacy: own.privacy });
  for (const [key, value] of changes) text = value === null ? withoutSetting(text, key) : withSetting(text, key, value);
  const { coach, llm, privacy } = parseConfig(text);
  // It is a promise about this computer, so it holds in the demo too.
  return { coach, llm, privacy: { ...privacy, local_only: privacy.local_only || own.privacy.local_only } };
}

function staysLocal(): UserError {
  return new UserError(
    "in_demo",
    "Your own settings keep everything on this computer, the demo included. Leave the demo to change that.",
  );
}
