import { IconButton } from "../ui/button";
import { LanguageButton } from "../ui/language";
import { t } from "./words";

export function MenuButton() {
  return (
    <IconButton icon="menu" opens="menu">
      {t().menu}
    </IconButton>
  );
}

/** Of a page at which someone may have just arrived. */
export function PageTools() {
  return (
    <div class="row">
      <LanguageButton />
      <MenuButton />
    </div>
  );
}
