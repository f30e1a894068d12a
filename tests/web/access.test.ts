import { once } from "node:events";
import { createServer } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";
import { HOUSEHOLD_YAML } from "../support/family.ts";
import { oauthProvider } from "../support/oauth.ts";
import { faultsOf } from "../support/page-audit.ts";
import { serveBehindProxy } from "../support/proxy.ts";
import { describeWebApp } from "../support/web-app.ts";

const MARKUP = "<img src=x onerror=alert(1)> Desk";
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

async function pairingLink({ open, page }, name) {
  await open("/settings/devices");
  await press(page, "Pair a device");
  await page.getByLabel("Device", { exact: true }).fill(name);
  await press(page, "Make a link");
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  return page.locator("dialog pre").innerText();
}

async function revoke({ open, page }, tab, name) {
  await open(`/settings/${tab}`);
  await press(page, `Revoke ${name}`);
  await press(page, "Revoke");
  await page.getByText("Its access has ended.").waitFor();
}

/** A client's own site, which links to the authorization address and takes the answer. */
async function clientSite(linkOf) {
  const site = createServer((_, reply) =>
    reply.setHeader("content-type", "text/html").end(`<a href="${linkOf()}">Go</a>`),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}

describeWebApp(
  "access",
  (home) => home.write("home/memory/household.yaml", HOUSEHOLD_YAML),
  (app) => {
    test("an owner who comes from a client's site signs in, consents, and later revokes", async () => {
      const provider = oauthProvider(MARKUP);
      const site = await clientSite(() => provider.kept.authorizationUrl);
      provider.redirectUrl = `${site}/callback`;
      const transport = () =>
        new StreamableHTTPClientTransport(new URL("/mcp", app.server.publicUrl), { authProvider: provider });
      const [client, first] = [new Client({ name: "test", version: "1" }), transport()];
      await expect(client.connect(first)).rejects.toThrow();

      const laptop = await app.browser.newPage();
      const arrive = () => laptop.goto(site).then(() => laptop.getByRole("link").click());
      const answer = (button) => Promise.all([laptop.waitForURL(`${site}/callback?**`), press(laptop, button)]);
      await arrive();
      await laptop.getByLabel("Sign-in or pairing link").fill(await pairingLink(app, "Laptop"));
      await press(laptop, "Sign in");
      await laptop.getByText(MARKUP).waitFor();
      expect(await laptop.locator("dl").innerText()).toContain(new URL(site).host);
      expect(await faultsOf(laptop)).toEqual([]);
      await answer("Refuse");
      expect(laptop.url()).toContain("error=access_denied");

      // The cookie is Strict and the visit is cross-site, yet nobody is asked to sign in again.
      await arrive();
      await laptop.getByLabel("Let it suggest changes").uncheck();
      await answer("Allow");
      await first.finishAuth(new URL(laptop.url()).searchParams);
      await client.connect(transport());
      expect(provider.kept.tokens.scope).toBe("read");
      expect((await client.callTool({ name: "coverage", arguments: {} })).isError).toBeFalsy();
      await revoke(app, "clients", MARKUP);
      await expect(client.listTools()).rejects.toThrow();
    });

    test("a phone is paired by its link, and shut out from another device", async () => {
      const phone = await app.browser.newPage();
      await phone.goto(await pairingLink(app, "Phone"));
      await press(phone, "Pair this device");
      await app.page
        .getByRole("listitem")
        .filter({ hasText: /Phone.*Maëlle Kerbrat/ })
        .waitFor();
      await revoke(app, "devices", "Phone");
      await phone.goto(app.server.publicUrl);
      await phone.getByRole("heading", { name: "Sign in" }).waitFor();
    });

    test("the set-up that the page gives an editor works until it is revoked", async () => {
      await app.open("/settings/clients");
      await press(app.page, "Connect an app");
      await app.page.getByLabel("App", { exact: true }).selectOption("Cursor");
      await press(app.page, "Make a token");
      const { url, headers } = JSON.parse(await app.page.locator("dialog pre").innerText()).mcpServers[
        "household-coach"
      ];
      const client = new Client({ name: "test", version: "1" });
      await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
      await revoke(app, "clients", "Cursor");
      await expect(client.listTools()).rejects.toThrow();
    });
  },
  serveBehindProxy,
);
