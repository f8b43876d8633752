import { useSignal } from "@preact/signals";
import { chooseLanguage, language, t } from "../i18n";
import { LANGUAGES } from "../i18n/languages";
import { Icon } from "./icon";
import { useNotices } from "./notices";

/** Offers the next language of the list. */
export function LanguageButton() {
  const notices = useNotices();
  const choose = async (code: string) => {
    if (!(await chooseLanguage(code))) notices.notify(t().trouble.network);
  };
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
  const hasFailed = useSignal(false);
  const choose = async (field: HTMLSelectElement) => {
    hasFailed.value = !(await chooseLanguage(field.value));
    field.value = language.value.code;
  };
  return (
    <>
      <label class="switch">
        {t().menu.language}
        <select value={language.value.code} onChange={(event) => choose(event.currentTarget)}>
          {LANGUAGES.map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {hasFailed.value && (
        <p class="problem" role="alert">
          {t().trouble.network}
        </p>
      )}
    </>
  );
}
