import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { configSchema } from "../../../../shared/home/config/config.ts";
import { fetchEcbRates } from "../../../../shared/ledger/rates/fetch-ecb.ts";
import { ecbXml } from "../../../support/ecb.ts";
import { household, statement } from "../../../support/household.ts";

async function loopbackEcb(status, body = "") {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(status, { location: "/elsewhere", connection: "close" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { asked, url: `http://127.0.0.1:${server.address().port}/rates` };
}

test("rates are fetched only when asked, and as far back as the ledger needs", async () => {
  const { asked, url } = await loopbackEcb(200, ecbXml({ "2024-06-28": { USD: "1.0705" } }));
  const home = await household(
    { checking: ["2024-06-03 -1.00 GROCER"], paris: statement(["2024-06-29 -100.00 HOTEL"], { currency: "EUR" }) },
    { files: { "config.toml": `[rates]\necb_base_url = "${url}"\n` } },
  );
  const total = async () => (await home.tool("spending_by_category", { month: "2024-06" })).total;
  expect([await total(), asked]).toEqual([1, []]);
  expect(await home.json("rates", "fetch")).toMatchObject({ added: 1 });
  expect(await total()).toBe(108.05);
  await home.coach("rates", "fetch");
  expect(asked).toEqual(["/rates/eurofxref-hist.xml", "/rates/eurofxref-hist-90d.xml"]);
});

test.each([503, 302])("an answer of %i is reported and not followed", async (status) => {
  const { asked, url } = await loopbackEcb(status);
  const config = configSchema.parse({ rates: { ecb_base_url: url } });
  await expect(fetchEcbRates(fetch, config, "daily")).rejects.toThrow(`the server answered ${status}`);
  expect(asked).toEqual(["/rates/eurofxref-daily.xml"]);
});

test("a local-only household calls nobody", async () => {
  const network = vi.fn();
  const config = configSchema.parse({ privacy: { local_only: true }, rates: { ecb_base_url: "https://ecb.invalid" } });
  await expect(fetchEcbRates(network, config, "daily")).rejects.toThrow("privacy.local_only");
  expect(network).not.toHaveBeenCalled();
});

test("an answer that never ends is cut off", async () => {
  const { url } = await loopbackEcb(200);
  const config = configSchema.parse({ rates: { ecb_base_url: url } });
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1e7)) });
  const refusal = fetchEcbRates(async () => new Response(body), config, "daily");
  await expect(refusal).rejects.toThrow(/^\S+ could not be fetched \(the answer is over 50 MB\)/);
});
