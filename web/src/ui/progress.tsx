import * as css from "./progress.module.css";

/** `share` is from 0 to 1, or null if it is not known. */
export function Progress({ label, share }: { label: string; share: number | null }) {
  return (
    <label class={css.progress}>
      {label}
      <progress value={share ?? undefined} />
    </label>
  );
}
