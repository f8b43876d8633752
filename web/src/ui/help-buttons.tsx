import { t } from "../i18n";
import { Button } from "./button";
import { useRouting } from "./routing";

export function HelpButtons() {
  const routing = useRouting();
  return (
    <>
      <Button kind="quiet" icon="cap" action="lesson" onClick={() => routing.open("lesson")}>
        {t().menu.lesson}
      </Button>
      <Button kind="quiet" icon="book" action="rules" onClick={() => routing.open("rules")}>
        {t().menu.rules}
      </Button>
    </>
  );
}
