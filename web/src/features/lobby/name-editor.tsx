import { useLayoutEffect, useRef } from "preact/hooks";
import { LONGEST_NAME } from "../../protocol/messages";
import { t } from "./words";

interface NameEditorProps {
  label: string;
  name: string;
  mayBeEmpty?: boolean;
  /** With nothing, if the change is given up. */
  done: (name?: string) => void;
}

export function NameEditor({ label, name, mayBeEmpty, done }: NameEditorProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    done(field.current?.value.trim());
  };
  const cancel = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    // Or it would close the dialog too.
    event.preventDefault();
    done();
  };
  return (
    <form class="field" onSubmit={save}>
      <input
        ref={field}
        type="text"
        name="name"
        required={!mayBeEmpty}
        maxLength={LONGEST_NAME}
        defaultValue={name}
        aria-label={label}
        onKeyDown={cancel}
      />
      <button type="submit" class="button">
        {t().save}
      </button>
    </form>
  );
}
