import { Copyable } from "../../ui/copy.tsx";

/** Says how to open the server to other machines. */
export function RemoteOff() {
  return (
    <>
      <p className="quiet">
        Only this computer can reach Household Coach. To let others in, put a tunnel or proxy in front of it, such as
        Tailscale or Caddy, give its address like this, and restart:
      </p>
      <Copyable what="the command" text="coach config set server.public_url https://coach.example.org" />
    </>
  );
}
