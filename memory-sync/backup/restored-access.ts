import { HELD } from "../../shared/home/access/tokens.ts";
import type { LostAccess } from "../../shared/home/ports/backups.ts";
import { withFileApart } from "../database/apart.ts";
import { sqlText } from "../database/driver.ts";
import type { Home } from "../home.ts";
import { noneIfOlder, type Replaced } from "./replaced-database.ts";

const CLIENTS = `
  select distinct name from oauth_clients join oauth_grants on client_id = oauth_clients.id
  where oauth_grants.id in (select grant_id from oauth_tokens) order by name`;
const DEVICES = "select distinct device from passes where kind = 'browser' and device is not null order by device";

/**
 * Leaves working only those credentials of a restored database that the replaced one accepts. Any other token is held
 * back for the owner to judge, unless the replaced database is known to have revoked it.
 */
export function limitAccess(restored: Home, key: string, replaced: Replaced, knowsRevoked: boolean) {
  const isAmong = (value: string, hashes: string[]) => `hex(${value}) in (${hashes.map(sqlText).join()})`;
  const heldHash = `'${HELD}' || hash`;
  return withFileApart(restored.database, key, async ({ exec, rows }): Promise<LostAccess> => {
    const names = async (sql: string) => (await rows(sql)).flat().map(String);
    const lostOf = async (sql: string, removal: string) => {
      const before = await names(sql).catch(noneIfOlder);
      await exec(removal).catch(noneIfOlder);
      const after: string[] = await names(sql).catch(noneIfOlder);
      return before.filter((name) => !after.includes(name));
    };
    await exec(`update tokens set hash = replace(hash, '${HELD}', '')`);
    if (knowsRevoked)
      await exec(
        `delete from tokens where not (${isAmong("hash", replaced.tokens)} or ${isAmong(heldHash, replaced.tokens)})`,
      );
    await exec(`update tokens set hash = ${heldHash} where not ${isAmong("hash", replaced.tokens)}`);
    const lost = {
      heldTokens: await names(`select name from tokens where hash like '${HELD}%' order by id`),
      devices: await lostOf(DEVICES, `delete from passes where not ${isAmong("hash", replaced.passes)}`),
      clients: await lostOf(CLIENTS, `delete from oauth_tokens where not ${isAmong("hash", replaced.oauthTokens)}`),
    };
    await exec("pragma wal_checkpoint(truncate)");
    return lost;
  });
}
