import { word } from "../words.js";
import { action, pick } from "./parts.js";

export const rim = {
  badges: (sheet) => [
    sheet.sidelined && "sidelined",
    sheet.kind === "pc" && sheet.controlled_by === "gm" && "GM controls",
    ...(sheet.edges_used ?? []).map((edge) => `${word(edge)} used`),
  ],
  isOut: (sheet) => sheet.sidelined,
  facts: (sheet) => pick(sheet, "mind", "body", "heart"),
  actions({ id, sidelined, edges = [], edges_used: used = [] }, { game }) {
    const ask = ["targets", "to", "severity", "amount"];
    const harm = (label, to, more) =>
      action(label, "rim.damage", { targets: [id], to, severity: "average" }, ask, more);
    const usable = game.commands["rim.use_edge"].properties.edge.enum;
    return [
      harm("Harm", "fortitude"),
      ...["fortitude", "willpower"].map((gauge) => harm(`Harm ${word(gauge)}`, gauge, { gauge })),
      sidelined
        ? action("Revive", "rim.revive", { character: id }, [])
        : action("Spend Valor", "rim.spend_valor", { character: id, shares: { [id]: 1 } }, ["shares"]),
      ...edges
        .filter((edge) => usable.includes(edge) && !used.includes(edge) && sidelined !== (edge === "leadership"))
        .map((edge) => action(word(edge), "rim.use_edge", { character: id, edge }, [], { icon: "spark" })),
    ];
  },
  either: { "rim.damage": ["severity", "amount"] },
  party: ({ scene }) => [scene?.mode !== "cinematic" && action("Rest", "rim.rest", {}, ["characters", "amount"])],
};
