// Compiles only if the generated types are exact enough to be of use.
import type { components, paths } from "./retcon";

type Schemas = components["schemas"];
type Send = paths["/v1/campaigns/{campaign}/commands"]["post"];
type Command = Send["requestBody"]["content"]["application/json"];

export const hit: Command = { type: "rim.damage", targets: ["Rosie"], to: "fortitude", amount: "2d6" };
export const both: Command = { type: "batch", commands: [{ type: "start_scene" }, { type: "next_round" }] };
// @ts-expect-error: damage needs targets.
export const aimless: Command = { type: "rim.damage", to: "fortitude", amount: 1 };
// @ts-expect-error: an undo cannot go in a batch.
export const nested: Command = { type: "batch", commands: [{ type: "undo" }] };

export const damage = (event: Schemas["Event"]): number => (event.type === "DamageTaken" ? event.amount : 0);
export const valor = (sheet: Schemas["Sheet"]): number => (sheet.ruleset === "rim" ? sheet.valor.current : 0);
export const told = (frame: Schemas["Frame"]): string | undefined => frame.entry?.text;
export const faulty = (problem: Schemas["Problem"]): string[] => (problem.errors ?? []).map((fault) => fault.field);
