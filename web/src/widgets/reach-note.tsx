import type { TableInfo } from "../protocol/messages";
import { t } from "./words";

/** Says so if a link does not work everywhere. */
export function ReachNote({ reach }: Pick<TableInfo, "reach">) {
  return reach === "internet" ? null : <p class="small centred">{t().reach[reach]}</p>;
}
