import { Button } from "../ui/button";
import { t } from "./words";

export function HelpButtons() {
  return (
    <>
      <Button kind="quiet" icon="cap" opens="lesson">
        {t().lesson}
      </Button>
      <Button kind="quiet" icon="book" opens="rules">
        {t().rules}
      </Button>
    </>
  );
}
