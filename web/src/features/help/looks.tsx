// The deck and the cloth, each chosen by its picture.
import { CardPicture } from "../../board/card-picture";
import { settings } from "../../device/settings";
import * as css from "./help.module.css";
import { t } from "./words";

export function Looks() {
  return (
    <div class={css.looks}>
      {(["french", "italian"] as const).map((suits) => (
        <button
          key={suits}
          type="button"
          class={css.suits}
          data-action={`suits-${suits}`}
          aria-pressed={suits === settings.suits.value}
          onClick={() => {
            settings.suits.value = suits;
          }}
        >
          <span aria-hidden="true">
            {["AH", "3S", "7D", "KC"].map((card) => (
              <CardPicture key={card} shows={card} face={{ suits }} />
            ))}
          </span>
          {t().suits[suits]}
        </button>
      ))}
      {(["blue", "green", "dark"] as const).map((cloth) => (
        <button
          key={cloth}
          type="button"
          data-cloth={cloth}
          data-action={`cloth-${cloth}`}
          aria-pressed={cloth === settings.cloth.value}
          onClick={() => {
            settings.cloth.value = cloth;
          }}
        >
          {t().cloths[cloth]}
        </button>
      ))}
    </div>
  );
}
