import { useState } from "preact/hooks";
import type { AtTable } from "../../session/at-table";
import { IconButton } from "../../ui/button";
import { NameEditor } from "./name-editor";
import { t } from "./words";

export function TableName({ session, view }: AtTable) {
  const [isEditing, setEditing] = useState(false);
  const done = (name?: string) => {
    setEditing(false);
    if (name !== undefined) session.send({ type: "configure", name });
  };

  if (isEditing && view.is_host) {
    return <NameEditor label={t().tableName} name={view.name} mayBeEmpty done={done} />;
  }
  return (
    <div class="title-row">
      <h1>
        <bdi>{view.name || t().title}</bdi>
      </h1>
      {view.is_host && (
        <IconButton icon="pencil" action="name-table" onClick={() => setEditing(true)}>
          {t().nameTable}
        </IconButton>
      )}
    </div>
  );
}
