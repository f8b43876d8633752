// How others reach a table on a phone.
import { renderSVG } from "uqr";
import { addressOf, BUILD } from "../../device/site";
import type { Access } from "../source";
import type { PhoneTable } from "./invitation";

const qrOf = (link: string) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;

export function phoneAccess({ code, hostName }: PhoneTable): Access {
  const link = location.origin + addressOf(`/t/${code}`);
  return {
    info: async () => ({ code, link, reach: "internet", build: BUILD }),
    hostName,
    qr: qrOf,
    deviceQr: async (deviceLink) => qrOf(deviceLink),
    keptToken: async () => null,
    keepToken: async () => {},
  };
}
