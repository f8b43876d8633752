import { useListener } from "../../ui/use-listener";
import { t } from "../words";
import * as css from "./skip.module.css";

/** Covers the screen while scores are counted: a tap anywhere, or Escape, skips to the end. */
export function Skip({ skip }: { skip: () => void }) {
  useListener("keydown", ({ key }) => ["Escape", "Enter"].includes(key) && skip());
  return (
    <button
      type="button"
      class={css.skip}
      data-action="skip"
      aria-label={t().seeScores}
      onClick={skip}
    />
  );
}
