// What the guides to the games are made of.

import { word } from "../words.js";

export const action = (label, type, values, ask, more) => ({ label, type, values, ask, ...more });

export const pick = (sheet, ...fields) => fields.map((field) => [field, sheet[field]]);

/** Statuses, each with its rounds left if it will run out. */
export const lasting = (sheet, statuses) =>
  statuses.map((status) => {
    const rounds = (sheet.effects ?? []).filter((effect) => effect.status === status).map((effect) => effect.rounds);
    return rounds.length && rounds.every(Boolean) ? `${word(status)} · ${Math.max(...rounds)}` : status;
  });

export const rests = (type, kinds) =>
  kinds.map((kind) =>
    action(["short", "long"].includes(kind) ? `${word(kind)} rest` : word(kind), type, { kind }, [
      "kind",
      "characters",
    ]),
  );
