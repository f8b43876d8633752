import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { IconButton } from "../../ui/button";
import { NameEditor } from "../../ui/name-editor";

export function TableName({ session, view }: AtTable) {
  const isEditing = useSignal(false);
  const words = t().lobby;
  const done = (name?: string) => {
    isEditing.value = false;
    if (name !== undefined) session.send({ type: "configure", name });
  };
  const edit = () => {
    isEditing.value = true;
  };
  if (isEditing.value && view.is_host) {
    return <NameEditor label={words.tableName} name={view.name} mayBeEmpty done={done} />;
  }
  return (
    <div class="table-name">
      <h1>
        <bdi>{view.name || words.title}</bdi>
      </h1>
      {view.is_host && (
        <IconButton icon="pencil" action="name-table" onClick={edit}>
          {words.nameTable}
        </IconButton>
      )}
    </div>
  );
}
