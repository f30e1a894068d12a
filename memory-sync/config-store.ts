import { join } from "node:path";
import type { Config } from "../shared/home/config/config.ts";
import { parseConfig, type SettingChanges, withChanges } from "../shared/home/config/config-file.ts";
import { orNull, readIfPresent, writeAtomically } from "./files.ts";
import type { Home } from "./home.ts";
import { withLock } from "./lock.ts";

/** The settings as `config.toml` has them now. */
export function readConfig(home: Home): Config {
  return parseConfig(readIfPresent(home.config) ?? "");
}

/** Changes settings in one write. If `around` is given, it makes that write, with whatever must go with it. */
export function writeSettings(
  home: Home,
  changes: SettingChanges,
  around?: (write: () => void, before: Config, after: Config) => Promise<void>,
): Promise<void> {
  return withLock(join(home.root, ".config.lock"), async () => {
    const text = readIfPresent(home.config) ?? "";
    const edited = withChanges(text, changes);
    const write = () => writeAtomically(home.config, edited);
    // A file with a bad value must stay open to the command that mends it.
    const [before, after] = [text, edited].map((toml) => orNull(() => parseConfig(toml)));
    await (around && before && after ? around(write, before, after) : write());
  });
}
