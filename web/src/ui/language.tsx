import { settings } from "../device/settings";
import { language } from "../i18n";
import { LANGUAGES } from "../i18n/languages";
import { Choice } from "./fields";
import { Icon } from "./icon";
import { t } from "./words";

function choose(code: string): void {
  settings.language.value = code;
}

/** Offers the next language of the list. */
export function LanguageButton() {
  const { code, name } = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return (
    <button
      type="button"
      class="button quiet"
      data-action="language"
      lang={code}
      onClick={() => choose(code)}
    >
      <Icon name="globe" />
      {name}
    </button>
  );
}

export function LanguageField() {
  return (
    <div class="switch">
      {t().language}
      <span class="choices">
        {LANGUAGES.map(({ code, name }) => (
          <Choice
            key={code}
            name={code}
            isOn={code === language.value.code}
            choose={() => choose(code)}
          >
            <span lang={code}>{name}</span>
          </Choice>
        ))}
      </span>
    </div>
  );
}
