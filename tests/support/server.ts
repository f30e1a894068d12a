import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Runs `coach serve` on a home, on real workerd, and waits for its sign-in link. By default no clock starts a daily run. */
export async function serve(home, flags = ["--port", "0", "--no-daily-run"]) {
  const child = spawn(process.execPath, [home.program, "serve", ...flags], { env: home.env });
  const exited = once(child, "exit");
  let output = "";
  const link = await new Promise((resolve, reject) => {
    const listen = (chunk) => {
      output += chunk;
      const found = /http:\/\/127\.0\.0\.1:\d+\/sign-in\S+(?=\s)/.exec(output);
      if (found) resolve(found[0]);
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    exited.then(() => reject(new Error(`coach serve stopped: ${output}`)));
  });
  const { origin } = new URL(link);
  const record = JSON.parse(readFileSync(join(home.root, "server.json"), "utf8"));

  /** A request with a bearer token: a POST if it has a body. */
  const request = (path, token, body, headers = {}) =>
    fetch(origin + path, {
      method: body === undefined ? "GET" : "POST",
      // workerd closes an idle connection after five seconds, which a busy test could just be reusing.
      headers: {
        connection: "close",
        ...(token ? { authorization: `Bearer ${token}` } : {}),
        "content-type": "application/json",
        ...headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
      redirect: "manual",
    });

  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { origin, link, record, request, stop, output: () => output };
}

/** Reads server-sent events up to one of a type, then hangs up. It shares no code with the product's own reader. */
export async function readEvents(response, lastType = "done") {
  const events = [];
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (text + chunk).split("\n\n");
    text = frames.pop();
    for (const frame of frames.filter((candidate) => !candidate.startsWith(":"))) {
      const { id, event, data } = Object.fromEntries(frame.split("\n").map((line) => line.split(/: (.*)/s)));
      events.push({ id: Number(id), type: event, data: JSON.parse(data) });
      if (event === lastType) return events;
    }
  }
  return events;
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // A killed process whose parent is gone can linger as a zombie in a container.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
