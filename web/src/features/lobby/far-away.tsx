import { t } from "./words";

/** How to get a link that works anywhere. `why` says why there is no button for it here. */
export function FarAway({ why }: { why: string }) {
  return (
    <details class="small">
      <summary>{t().farTitle}</summary>
      <p>{t().askOperator}</p>
      <code>cheppalle --share</code>
      <p>{why}</p>
    </details>
  );
}
