import { useSignal } from "@preact/signals";
import * as css from "./file-button.module.css";
import type { IconName } from "./icon";
import { Icon } from "./icon";
import { t } from "./words";

interface FileButtonProps {
  kind?: string;
  icon: IconName;
  open: (file: File) => Promise<void>;
  children: string;
}

export function FileButton({ kind = "", icon, open, children }: FileButtonProps) {
  const isBusy = useSignal(false);
  const choose = async (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (!file) return;
    isBusy.value = true;
    await open(file);
    // So that the same file can be chosen again.
    field.value = "";
    isBusy.value = false;
  };
  return (
    <label class={`button ${css.file} ${kind}`}>
      <Icon name={icon} />
      {isBusy.value ? t().loading : children}
      <input type="file" aria-label={children} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
