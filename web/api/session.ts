import { useQuery } from "@tanstack/react-query";
import { request } from "./request.ts";

export function useSession() {
  return useQuery({ queryKey: ["session"], queryFn: () => request<{ signed_in: boolean }>("GET", "session") });
}

/** Signs this browser in with a sign-in link or a pairing link. */
export async function signInWith(link: string): Promise<void> {
  await request("POST", "session", { code: /[0-9a-f]{64}/.exec(link)?.[0] ?? "" });
}

// Each function below changes whose data is shown, so it reloads the page to drop all that was cached.

export async function signOut(): Promise<void> {
  await request("DELETE", "session");
  location.assign("/");
}

export async function enterDemo(): Promise<void> {
  await request("POST", "demo");
  location.assign("/");
}

export async function leaveDemo(to = "/"): Promise<void> {
  await request("DELETE", "demo");
  location.assign(to);
}
