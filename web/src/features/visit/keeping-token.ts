import type { Observer } from "../../session/session";
import type { Access } from "../../session/source";

/** Has the server's cookie follow this visit's token. A failed try is made again at the next welcome. */
export function keepingToken(access: Access): Observer {
  let kept: string | null | undefined;
  const keep = (token: string | null) => {
    if (token === kept) return;
    kept = token;
    access.keepToken(token).catch(() => {
      kept = undefined;
    });
  };
  return (message) => {
    if (message.type === "welcome") keep(message.token);
    if (message.type === "error" && ["unknown_token", "signed_out"].includes(message.code))
      keep(null);
  };
}
