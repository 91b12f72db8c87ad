# `play` is the demo campaign. With `examples` after it, it gives the API's example of each command and event.
name: The Hag of Withy Fen
settings: {preset: fifth}
library:
  - type: template
    id: mire-imp
    name: Mire Imp
    character:
      kind: npc
      pools: {hp: 9}
      stats: {str: 7, dex: 15, con: 12, ac: 12, stealth: 4}
      resistant: [acid]
      actions:
        - {name: Reed Spear, like: attack, bonus: 4, damage: "1d4+2[piercing]"}
        - {name: Marsh Gas, like: save, ability: con, dc: 11, damage: "2d4[poison]", on_success: half, recharge: 6}
    if_rolled: {pools: {hp: 2d6+2}}
  - type: template
    id: peat-hulk
    name: Peat Hulk
    character:
      kind: npc
      pools: {hp: 37}
      stats: {str: 17, dex: 8, con: 15, ac: 13}
      vulnerable: [fire]
      actions:
        - {name: Sodden Fist, like: attack, bonus: 5, damage: "2d6+3[bludgeoning]", ability: str, dc: 13, condition: prone}
    if_rolled: {pools: {hp: 5d10+10}}
  - type: encounter
    id: the-causeway
    name: The Causeway
    members: [{from: mire-imp, count: 3, group: imps}, {from: peat-hulk, hidden: true}]
    note: The hulk lies under the water until someone leaves the planks.
play:
  - {type: start_session, name: A light among the reeds}
  - type: custom.add_character
    name: Ash
    pools: {hp: 35}
    stats: {level: 3, hit_die: 12, str: 16, dex: 14, con: 16, ac: 15}
    modifiers: {str_save: proficiency, con_save: proficiency, athletics: proficiency}
    items: {gold: 12}
    actions:
      - {name: Brand, like: attack, bonus: str_mod + proficiency, damage: "1d8+str_mod[slashing]+1d6[fire]", tags: [magical]}
      - {name: Rage, like: effect, condition: raging, uses: 3, per: long}
  - type: custom.add_character
    name: Mirel
    pools: {hp: 21, slots_1: 4, slots_2: 2}
    stats: {level: 3, wis: 16, con: 12, ac: 16}
    modifiers: {wis_save: proficiency, medicine: proficiency}
    actions:
      - {name: Blessing, like: effect, condition: blessed, rounds: 10, concentration: true, slot: 1}
      - {name: Mending Touch, like: heal, healing: cast_at d8 + wis_mod, slot: 1}
      - {name: Vigour, like: effect, condition: aided, slot: 2}
      - {name: Holy Flame, like: save, ability: dex, dc: 8 + proficiency + wis_mod, damage: "1d8[radiant]"}
  - type: custom.add_character
    name: Tobb
    pools: {hp: 13}
    stats: {level: 3, dex: 17, ac: 14}
    modifiers: {dex_save: proficiency, stealth: 2 * proficiency}
    items: {arrows: 20}
    actions:
      - {name: Shortbow, like: attack, ranged: true, bonus: dex_mod + proficiency, damage: "1d6+dex_mod[piercing]", cost: {items.arrows: 1}}
  - type: custom.add_character
    name: Fen Hag
    kind: npc
    pools: {hp: 44}
    stats: {str: 17, dex: 12, con: 15, ac: 15}
    immune: [poison, poisoned]
    defences: [{resistant: [bludgeoning, piercing, slashing], unless: [magical]}]
    actions:
      - {name: Claws, like: attack, bonus: 5, damage: "2d6+3[slashing]"}
      - {name: Fixing Stare, like: save, ability: wis, dc: 13, condition: paralyzed, rounds: 10, save_ends: true, concentration: true}
      - {name: Marsh Breath, like: save, ability: con, dc: 12, damage: "4d6[poison]", on_success: half, recharge: 5}
  - {type: start_scene, name: The causeway}
  - {type: custom.check, character: Tobb, check: stealth, against: 13, dice: {check: [9]}}
  - {type: custom.act, character: Mirel, action: Vigour, targets: [Ash, Mirel]}
  - {type: start_scene, name: The house on stilts}
  - {type: custom.start_encounter, order: [Mirel, Ash, Fen Hag, Tobb]}
  - {type: custom.act, character: Mirel, action: Blessing, targets: [Ash, Tobb]}
  - {type: custom.end_turn}
  - {type: custom.act, character: Ash, action: Rage}
  - {type: custom.act, character: Ash, action: Brand, targets: [Fen Hag], dice: {attack: [8, 3], damage: [6, 4]}}
  - {type: custom.end_turn}
  - type: custom.act
    character: Fen Hag
    action: Marsh Breath
    targets: [Tobb, Mirel]
    dice: {"save:mirel": [14, 4], "save:tobb": [5, 1], damage: [5, 4, 3, 3]}
  - {type: custom.end_turn}
  - {type: custom.check, character: Tobb, check: death_save, dice: {save: [7]}}
  - {type: custom.end_turn}
  - {type: custom.act, character: Mirel, action: Mending Touch, targets: [Tobb], dice: {healing: [5]}}
  - {type: custom.end_turn}
  - {type: custom.act, character: Ash, action: Brand, targets: [Fen Hag], dice: {attack: [4]}}
  - {type: custom.end_turn, dice: {recharge: [2]}}
  - {type: custom.act, character: Fen Hag, action: Fixing Stare, targets: [Ash], dice: {save: [6]}}
  - {type: custom.end_turn}
  - {type: custom.act, character: Tobb, action: Stand Up}
  - type: custom.act
    character: Tobb
    action: Shortbow
    targets: [Fen Hag]
    with: {advantage: true, extra: 2d6}
    dice: {attack: [3, 16], damage: [4, 5, 2], save: [15]}
  - {type: custom.end_turn}
  - {type: custom.act, character: Mirel, action: Holy Flame, targets: [Fen Hag], dice: {save: [4, 12], damage: [6]}}
  - {type: custom.end_turn, note: Ash loses the turn and shakes off the stare., dice: {save: [15], recharge: [3]}}
  - {type: custom.act, character: Fen Hag, action: Claws, targets: [Ash], dice: {attack: [14], damage: [5, 3]}}
  - {type: custom.end_turn}
  - {type: custom.act, character: Tobb, action: Dodge}
  - {type: custom.end_turn}
  - {type: custom.end_turn}
  - {type: custom.act, character: Ash, action: Brand, targets: [Fen Hag], dice: {attack: [20], damage: [7, 3, 2, 5]}}
  - {type: custom.end_encounter}
  - {type: custom.gain, character: Ash, thing: gold, amount: 40, note: Under the hearthstone.}
  - {type: custom.write, character: Tobb, field: scar, text: A cough that comes back in wet weather}
  - {type: start_scene, name: Dry ground}
  - {type: custom.act, character: Tobb, action: Spend Hit Die, dice: {healing: [4]}}
  - {type: custom.rest, kind: long}
examples:
  - {type: custom.set_condition, character: Fen Hag, condition: poisoned}
  - {type: custom.gain, thing: rising_water, amount: 1, max: 6}
  - {type: change_settings, settings: {extend: {actions: {pray: {steps: [{say: The fen is quiet.}]}}}}}
  - {type: custom.act, character: Mirel, action: Pray}
  - {type: custom.check, character: Tobb, check: stealth, with: {bonus: 2}}
  - {type: custom.act, character: Mirel, action: Holy Flame, targets: [Fen Hag]}
  - {type: change_settings, settings: {extend: {conditions: {thorny: {triggers: {damaged: [{lose: 1, to: source}]}}}}}}
  - {type: custom.set_condition, character: Ash, condition: thorny}
  - {type: custom.damage, targets: [Ash], amount: 1}
