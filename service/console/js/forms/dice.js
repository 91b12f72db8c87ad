// The place to type physical dice: a line for each roll that a command may make.

import { arrange, fill, h, newId } from "../dom.js";
import { word } from "../words.js";
import { spread } from "./odds.js";

const ASK_KEY = "retcon.ask-for-dice";
const MOST_ROLLS = 12;

export function rollName(name, campaign) {
  const [purpose, character] = name.split(":");
  return character ? `${word(purpose)}, ${campaign.nameOf(character)}` : word(purpose);
}

const purposeOf = (name) => name.split(":")[0];

/** `purposes` are the rolls that may turn out to be needed. An amended entry `keeps` the dice that it had. */
export function diceTray(campaign, purposes, keeps) {
  const lines = new Map();
  const personal = new Set();
  let mayRoll = true;
  const holder = h("div.rolls");
  const asks = h("input", {
    type: "checkbox",
    id: newId(),
    checked: !keeps && localStorage.getItem(ASK_KEY) === "true",
    oninput: () => localStorage.setItem(ASK_KEY, asks.checked),
  });
  const element = h(
    "fieldset.field.tray",
    { hidden: true },
    h("legend", "Dice"),
    holder,
    h(
      "p.hint",
      `Type the faces that you rolled, such as 3, 5. Left empty, ${keeps ? "the old dice stand" : "Retcon rolls"}.`,
    ),
    !keeps && h("div.field.switch", asks, h("label", { for: asks.id }, "We roll every die ourselves")),
  );

  function line({ name, expression, faces }) {
    if (name.includes(":")) personal.add(purposeOf(name));
    if (!lines.has(name)) {
      const input = h("input", { id: newId(), autocomplete: "off", inputmode: "decimal" });
      const odds = h("span.spread");
      const label = h("label", { for: input.id }, rollName(name, campaign));
      lines.set(name, { input, odds, element: h("div.roll-line", label, input, odds) });
    }
    const found = lines.get(name);
    if (expression && expression !== found.expression) {
      found.expression = expression;
      spread(expression, campaign.api).then((odds) => found.expression === expression && fill(found.odds, odds));
    }
    found.input.placeholder = keeps && faces ? faces.join(", ") : (found.expression ?? "if needed");
    return found;
  }

  /** A sample may lack a roll that the real thing makes, such as damage after a miss, so each purpose has a line. */
  function expect(rolls) {
    const sampled = rolls?.slice(0, MOST_ROLLS) ?? [];
    mayRoll = rolls?.length !== 0;
    const others = mayRoll ? purposes.filter((it) => !sampled.some(({ name }) => purposeOf(name) === it)) : [];
    const wanted = [...sampled, ...others.map((name) => ({ name }))]
      .sort((a, b) => purposes.indexOf(purposeOf(a.name)) - purposes.indexOf(purposeOf(b.name)))
      .map(line);
    const inUse = [...lines.values()].filter(({ input }) => input.value || input === document.activeElement);
    arrange(
      holder,
      [...new Set([...wanted, ...inUse])].map((each) => each.element),
    );
    element.hidden = !holder.children.length;
  }

  /** Dice typed for someone whom the form no longer names would be passed over, so their lines go. */
  function follow(before, after) {
    const come = after.filter((character) => !before.includes(character));
    for (const [name, { element: row }] of [...lines]) {
      const [, character] = name.split(":");
      if (!before.includes(character) || after.includes(character)) continue;
      lines.delete(name);
      row.remove();
    }
    // An amendment has no preview to say who rolls what, so a newcomer may roll whatever the others do.
    if (keeps) come.forEach((who) => personal.forEach((it) => holder.append(line({ name: `${it}:${who}` }).element)));
  }

  /** Points at the roll that a refusal is about, and says what it needs in this form's terms. */
  function explain(problem) {
    if (!problem.roll) return problem;
    const { input, element: row } = line({ name: problem.roll, expression: problem.expression });
    if (!row.isConnected) holder.append(row);
    element.hidden = false;
    input.focus();
    if (problem.code !== "dice_needed") return problem;
    const next = `${input.value ? "another" : "a"} ${problem.die}`;
    return {
      message: `${rollName(problem.roll, campaign)} (${problem.expression}) needs ${next}. Roll it and type the face.`,
    };
  }

  function read() {
    const typed = [...lines]
      .map(([name, { input }]) => [name, input.value.split(/[\s,.+]+/).filter(Boolean)])
      .filter(([, faces]) => faces.length)
      .map(([name, faces]) => [name, faces.map((face) => (/^\d+$/.test(face) ? Number(face) : face))]);
    if (asks.checked && mayRoll) return Object.fromEntries(typed);
    return typed.length ? { ...Object.fromEntries(typed), "*": "server" } : undefined;
  }

  return { element, expect, follow, explain, read };
}
