// The choice of a card set, and uploading one's own.

import { dialog, field, select, toast } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { plainWords } from "../shell/plain_words.js";
import { counted, listed } from "../shell/words.js";
import { contentOf, opener, previewedForm, textInput } from "./forms.js";

const MOST_NAMED = 12;

const labelOf = (set) => `${set.name} (${counted(set.card_count, "card")})`;

function summary({ name, cards, decks, kits, notes }) {
  const names = cards.slice(0, MOST_NAMED).map((card) => card.name);
  const ready = [...decks, ...kits].map((one) => one.name);
  return [
    h(
      "p",
      h("strong", name),
      `: ${listed(cards.length > MOST_NAMED ? [...names, `${cards.length - MOST_NAMED} more`] : names)}.`,
    ),
    h("p.muted", ready.length ? `Ready to play: ${listed(ready)}.` : "Players pick their own cards from it."),
    notes.length > 0 &&
      h(
        ".scroll",
        { tabindex: 0 },
        h(
          "ul.small",
          notes.map((note) => h("li", plainWords(note))),
        ),
      ),
  ];
}

function uploadDialog(api, game, onUploaded) {
  const file = h("input", { type: "file", required: true, accept: ".json,application/json" });
  const name = textInput();
  dialog("Upload a card set", (close) => {
    async function look() {
      const content = await contentOf(file.files[0]);
      const path = `/v1/card-sets?${new URLSearchParams({ game, ...(name.value.trim() && { name: name.value }) })}`;
      const planned = await api.post(`${path}&dry_run=true`, content);
      const confirm = async () => {
        onUploaded(await api.post(path, content));
        close();
        toast("The card set is uploaded and chosen.");
      };
      return { effect: summary(planned), label: `Upload ${counted(planned.card_count, "card")}`, confirm };
    }
    return previewedForm(
      "Check the file",
      look,
      field("File", file, "JSON, in Cairn’s format or the common Pokémon card format."),
      field("Name of the set", name, "If the file gives none, or you want another."),
    );
  });
}

/** Gives {element, read}. */
export async function cardSetChoice(api, game, chosen) {
  const sets = await api.all(`/v1/card-sets?game=${game}`, "card_sets");
  const options = sets.map((set) => [set.id, labelOf(set)]);
  if (chosen && !sets.some((set) => set.id === chosen)) options.unshift([chosen, "The set chosen earlier"]);
  const input = select(options, { value: chosen ?? sets.find((set) => set.starter)?.id });
  const choose = (set) => input.prepend(h("option", { value: set.id, selected: true }, labelOf(set)));
  const upload = opener("Upload a card set", "card-set", () => uploadDialog(api, game, choose));
  return { element: h(".stack.tight.whole", field("Card set", input), upload), read: () => input.value };
}
