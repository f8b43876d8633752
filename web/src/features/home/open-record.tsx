import { useSignal } from "@preact/signals";
import type { Reviewable } from "../../rules/record/hand";
import { FileButton } from "../../ui/file-button";
import * as css from "./home.module.css";
import type { Problem } from "./read-record";
import { read } from "./read-record";
import { t } from "./words";

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function OpenRecord({ watch }: { watch: (file: Reviewable) => void }) {
  const problem = useSignal<Problem | null>(null);
  const open = async (file: File) => {
    problem.value = null;
    const found = await read(file);
    if ("hands" in found) watch(found);
    else problem.value = found;
  };
  return (
    <>
      {problem.value && (
        <p class={`problem ${css.withDetail}`} role="alert" ref={bringIntoView}>
          {problem.value.text} <small lang="en">{problem.value.detail}</small>
        </p>
      )}
      <FileButton icon="play" open={open}>
        {t().openRecord}
      </FileButton>
    </>
  );
}
