import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

export const SCOPES = ["read", "propose", "owner"] as const;

/** The scopes that see only what a model sees, narrowest first. OAuth gives no other. */
export const MODEL_SCOPES = ["read", "propose"] as const;

/** Bearer tokens. Only a hash is kept, so a copy of the database gives nobody a token. */
export const tokens = sqliteTable("tokens", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull().unique(),
  hash: text().notNull().unique(),
  scope: text({ enum: SCOPES }).notNull(),
  createdAt: text("created_at").notNull(),
});

/** The owner's one-time sign-in links and the browser sessions that they open, also by hash. */
export const passes = sqliteTable("passes", {
  hash: text().primaryKey(),
  kind: text({ enum: ["link", "browser"] }).notNull(),
  expiresAt: text("expires_at").notNull(),
  /** The name of a paired device, and the id of the adult whose it is. A session takes both from its link. */
  device: text(),
  member: text(),
  createdAt: text("created_at"),
  lastSeenAt: text("last_seen_at"),
});

/** The OAuth clients that have registered. A row here gives no access: only a consent in `oauthGrants` does. */
export const oauthClients = sqliteTable("oauth_clients", {
  id: text().primaryKey(),
  name: text().notNull(),
  redirectUris: text("redirect_uris", { mode: "json" }).$type<string[]>().notNull(),
  secretHash: text("secret_hash"),
});

/** The owner's consent for one client. Every code and token belongs to one, and ends with it. */
export const oauthGrants = sqliteTable("oauth_grants", {
  id: integer().primaryKey({ autoIncrement: true }),
  clientId: text("client_id").notNull(),
  scope: text({ enum: MODEL_SCOPES }).notNull(),
  resource: text().notNull(),
  redirectUri: text("redirect_uri").notNull(),
  codeChallenge: text("code_challenge").notNull(),
  approvedBy: text("approved_by").notNull(),
  createdAt: text("created_at").notNull(),
  lastSeenAt: text("last_seen_at"),
});

/** Codes and tokens, by hash. `parent` is what one was exchanged for, so nothing can be exchanged twice. */
export const oauthTokens = sqliteTable(
  "oauth_tokens",
  {
    hash: text().primaryKey(),
    grantId: integer("grant_id").notNull(),
    kind: text({ enum: ["code", "access", "refresh"] }).notNull(),
    scope: text({ enum: MODEL_SCOPES }).notNull(),
    parent: text(),
    /** Random. The next tokens are derived from it and this token's secret, which is not stored: see `mint`. */
    seed: text().notNull().default(""),
    expiresAt: text("expires_at").notNull(),
  },
  (table) => [
    uniqueIndex("oauth_tokens_parent").on(table.parent, table.kind),
    index("oauth_tokens_grant").on(table.grantId),
  ],
);
