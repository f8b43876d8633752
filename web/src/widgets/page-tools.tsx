import { IconButton } from "../ui/button";
import { LanguageButton } from "../ui/language";
import { t } from "./words";

/** The tools of a page at a table. */
export function PageTools() {
  return (
    <div class="row">
      <LanguageButton />
      <IconButton icon="menu" opens="menu">
        {t().menu}
      </IconButton>
    </div>
  );
}
