import { chooseLanguage, language, t } from "../i18n";
import { LANGUAGES } from "../i18n/languages";
import { useNotices } from "./notices";

function useLanguageChoice(): (code: string) => void {
  const notices = useNotices();
  return (code) => chooseLanguage(code).catch(() => notices.notify(t().trouble.network));
}

/** Offers the next language of the list. */
export function LanguageButton() {
  const choose = useLanguageChoice();
  const { code, name } = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return (
    <button
      type="button"
      class="button quiet"
      data-action="language"
      lang={code}
      onClick={() => choose(code)}
    >
      {name}
    </button>
  );
}

export function LanguageField() {
  const choose = useLanguageChoice();
  return (
    <label class="switch">
      {t().menu.language}
      <select value={language.value.code} onChange={(event) => choose(event.currentTarget.value)}>
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
