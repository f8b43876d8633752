import { useSignal } from "@preact/signals";
import { loadMore, t } from "../../i18n";
import type { Reviewable } from "../../rules/record/hand";
import type { Engine } from "../../session/engine/engine";
import { FileButton } from "../../ui/file-button";
import type { Problem } from "./read-record";

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function OpenRecord({
  engine,
  watch,
}: {
  engine: Engine;
  watch: (file: Reviewable) => void;
}) {
  const problem = useSignal<Problem | null>(null);
  const open = async (file: File) => {
    problem.value = null;
    const found = await Promise.all([import("./read-record"), loadMore()]).then(
      ([{ read }]) => read(file, engine),
      () => ({ text: t().trouble.network }),
    );
    if ("hands" in found) watch(found);
    else problem.value = found;
  };
  return (
    <>
      {problem.value && (
        <p class="problem with-detail" role="alert" ref={bringIntoView}>
          {problem.value.text} <small lang="en">{problem.value.detail}</small>
        </p>
      )}
      <FileButton kind="quiet" icon="play" open={open}>
        {t().titles.openRecord}
      </FileButton>
    </>
  );
}
