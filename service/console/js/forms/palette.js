// Every command that this seat may send, found by typing.

import { openDialog } from "../dialogs.js";
import { emptyState, fill, h } from "../dom.js";
import { commandName, prose } from "../words.js";
import { openCommand } from "./command.js";

/** With a `sheet`, only the commands that take a character, filled in with that one. `edit` is as for `openCommand`. */
export function openPalette(campaign, { sheet, edit } = {}) {
  const commands = Object.entries(campaign.game.commands)
    .filter(([type]) => campaign.maySend(type))
    .map(([type, schema]) => ({ type, schema, values: sheet ? valuesFor(sheet, schema) : {} }))
    .filter(({ values }) => values);
  const list = h("ul.palette.body");
  const search = h("input", {
    type: "search",
    placeholder: "Find a command",
    "aria-label": "Find a command",
    oninput: draw,
  });
  const dialog = openDialog(
    edit?.title ?? (sheet ? `Commands for ${sheet.name}` : "Commands"),
    h("div.finder", search),
    list,
  );

  function draw() {
    const typed = search.value.trim().toLowerCase();
    const rank = ({ type, schema }) => {
      const name = commandName(type).toLowerCase();
      return [name.startsWith(typed), name.includes(typed), schema.description?.toLowerCase().includes(typed)].indexOf(
        true,
      );
    };
    const found = commands.filter((command) => rank(command) >= 0).sort((a, b) => rank(a) - rank(b));
    fill(list, found.length ? found.map(item) : h("li", emptyState("No command matches")));
  }

  function item({ type, schema, values }) {
    const onclick = () => {
      dialog.close();
      openCommand(campaign, { type, values, edit });
    };
    const words = [h("strong", commandName(type)), h("span", prose(schema.description))];
    return h("li", h("button", { onclick, "data-command": type }, words));
  }

  dialog.addEventListener("keydown", (event) => {
    const stops = [search, ...list.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === search) stops[1]?.click();
    else return;
    event.preventDefault();
  });
  draw();
  // On a phone the keyboard would cover the list.
  if (matchMedia("(pointer: fine)").matches) search.focus();
}

function valuesFor({ id, hidden }, { properties }) {
  if (properties.character) return { character: id, ...(properties.hidden && { hidden: !hidden }) };
  const several = ["targets", "characters"].find((name) => properties[name]);
  return several && { [several]: [id] };
}
