import { useEffect } from "preact/hooks";
import { t } from "../../i18n";

/** Covers the screen while scores are counted: a tap anywhere, or Escape, skips to the end. */
export function Skip({ skip }: { skip: () => void }) {
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => ["Escape", "Enter"].includes(key) && skip();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <button
      type="button"
      class="skip"
      data-action="skip"
      aria-label={t().scores.skip}
      onClick={skip}
    />
  );
}
