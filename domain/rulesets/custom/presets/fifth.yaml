# The mechanics of the System Reference Document 5.1 by Wizards of the Coast LLC, which is licensed under the
# Creative Commons Attribution 4.0 International License. docs/fifth.md has the full credit.
name: Fifth edition

stats:
  str: {usual: 10, min: 1, max: 30}
  dex: {usual: 10, min: 1, max: 30}
  con: {usual: 10, min: 1, max: 30}
  int: {usual: 10, min: 1, max: 30}
  wis: {usual: 10, min: 1, max: 30}
  cha: {usual: 10, min: 1, max: 30}
  ac: 10
  level: 1
  hit_die: 8
  speed: {usual: 30, min: 0}
  # Derived, unless a sheet gives its own.
  proficiency: 2 + (max(level, 1) - 1) / 4
  str_mod: (str - 10) / 2
  dex_mod: (dex - 10) / 2
  con_mod: (con - 10) / 2
  int_mod: (int - 10) / 2
  wis_mod: (wis - 10) / 2
  cha_mod: (cha - 10) / 2
  str_save: str_mod
  dex_save: dex_mod
  con_save: con_mod
  int_save: int_mod
  wis_save: wis_mod
  cha_save: cha_mod
  acrobatics: dex_mod
  animal_handling: wis_mod
  arcana: int_mod
  athletics: str_mod
  deception: cha_mod
  history: int_mod
  insight: wis_mod
  intimidation: cha_mod
  investigation: int_mod
  medicine: wis_mod
  nature: int_mod
  perception: wis_mod
  performance: cha_mod
  persuasion: cha_mod
  religion: int_mod
  sleight_of_hand: dex_mod
  stealth: dex_mod
  survival: wis_mod

pools:
  hp: {buffer: temp_hp}
  temp_hp: {max: 999, starts_empty: true, stacks: false}
  hit_dice: {max: level, harm: false}
  legendary_actions: {optional: true, harm: false}
  slots_1: {optional: true, harm: false}
  slots_2: {optional: true, harm: false}
  slots_3: {optional: true, harm: false}
  slots_4: {optional: true, harm: false}
  slots_5: {optional: true, harm: false}
  slots_6: {optional: true, harm: false}
  slots_7: {optional: true, harm: false}
  slots_8: {optional: true, harm: false}
  slots_9: {optional: true, harm: false}
default_pool: hp
damage_types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
initiative: d20 + dex_mod
initiative_ties: dex

checks:
  attack:
    takes: {bonus: 0, critical_on: 20, helpless: false}
    options: {advantage: false, disadvantage: false, ranged: false, cover: 0, modifier: 0}
    roll: (d20 if (advantage > 0) == (disadvantage > 0) else 2d20kh1 if advantage else 2d20kl1) + bonus + modifier
    against: target.ac + cover
    outcomes:
      - critical: natural >= critical_on or (helpless and natural > 1 and total >= against)
      - miss: natural == 1 or total < against
      - hit
  save:
    takes: {fails: false}
    options: {ability: [str, dex, con, int, wis, cha], advantage: false, disadvantage: false, cover: 0, modifier: 0}
    roll: >-
      (d20 if (advantage > 0) == (disadvantage > 0) else 2d20kh1 if advantage else 2d20kl1)
      + <ability>_save + cover + modifier
    outcomes:
      - failure: fails or total < against
      - success
  check:
    takes: {bonus: <ability>_mod}
    options: {ability: [str, dex, con, int, wis, cha], advantage: false, disadvantage: false, modifier: 0}
    roll: (d20 if (advantage > 0) == (disadvantage > 0) else 2d20kh1 if advantage else 2d20kl1) + bonus + modifier
    outcomes:
      - success: total >= against
      - failure
  concentration:
    like: con_save
    then:
      failure: [{end: concentrating}]
  death_save:
    like: con_save
    requires: dying
    each_turn: true
    roll: (d20 if (advantage > 0) == (disadvantage > 0) else 2d20kh1 if advantage else 2d20kl1) + modifier
    against: 10
    outcomes:
      - revival: natural == 20
      - double_failure: natural == 1
      - success: total >= against
      - failure
    then:
      revival: [{heal: 1}]
      double_failure: [{give: death_failures, value: 2}]
      success: [{give: death_successes}]
      failure: [{give: death_failures}]
  str_save: {like: save, with: {ability: str}}
  dex_save: {like: save, with: {ability: dex}}
  con_save: {like: save, with: {ability: con}}
  int_save: {like: save, with: {ability: int}}
  wis_save: {like: save, with: {ability: wis}}
  cha_save: {like: save, with: {ability: cha}}
  str_check: {like: check, with: {ability: str}}
  dex_check: {like: check, with: {ability: dex}}
  con_check: {like: check, with: {ability: con}}
  int_check: {like: check, with: {ability: int}}
  wis_check: {like: check, with: {ability: wis}}
  cha_check: {like: check, with: {ability: cha}}
  acrobatics: {like: check, with: {ability: dex, bonus: acrobatics}}
  animal_handling: {like: check, with: {ability: wis, bonus: animal_handling}}
  arcana: {like: check, with: {ability: int, bonus: arcana}}
  athletics: {like: check, with: {ability: str, bonus: athletics}}
  deception: {like: check, with: {ability: cha, bonus: deception}}
  history: {like: check, with: {ability: int, bonus: history}}
  insight: {like: check, with: {ability: wis, bonus: insight}}
  intimidation: {like: check, with: {ability: cha, bonus: intimidation}}
  investigation: {like: check, with: {ability: int, bonus: investigation}}
  medicine: {like: check, with: {ability: wis, bonus: medicine}}
  nature: {like: check, with: {ability: int, bonus: nature}}
  perception: {like: check, with: {ability: wis, bonus: perception}}
  performance: {like: check, with: {ability: cha, bonus: performance}}
  persuasion: {like: check, with: {ability: cha, bonus: persuasion}}
  religion: {like: check, with: {ability: int, bonus: religion}}
  sleight_of_hand: {like: check, with: {ability: dex, bonus: sleight_of_hand}}
  stealth: {like: check, with: {ability: dex, bonus: stealth}}
  survival: {like: check, with: {ability: wis, bonus: survival}}

actions:
  # Patterns, for the actions on sheets.
  feature:
    pattern: true
    takes: {slot: 0, concentration: false, rounds: 0}
    options: {cast_at: slot}
    requires: cast_at >= slot
    cost:
      slots_<cast_at>: 1 if slot
    first:
      - if: concentration
        do:
          - end: concentrating
          - {give: concentrating, rounds: rounds, until: turn_start}
  effect:
    like: feature
    pattern: true
    takes: {condition: [], value: 0, until: [], ability: [str, dex, con, int, wis, cha], dc: 0, save_ends: false}
    steps:
      - if: concentration
        give: <condition>
        parent: concentrating
        value: value
        rounds: rounds
        until: <until>
        save: {if: save_ends, check: <ability>_save, against: dc}
        else:
          - give: <condition>
            value: value
            rounds: rounds
            until: <until>
            save: {if: save_ends, check: <ability>_save, against: dc}
  damage:
    like: effect
    pattern: true
    targets: repeatable
    takes: {damage: null}
    steps:
      - damage: damage
      - {if: condition, use: effect}
  heal:
    like: feature
    pattern: true
    takes: {healing: null, pool: [hp, temp_hp]}
    steps:
      - {heal: healing, pool: <pool>}
  save:
    like: effect
    pattern: true
    targets: some
    takes: {dc: null, damage: 0, on_success: [none, half]}
    options: {advantage: false, disadvantage: false, cover: 0, modifier: 0}
    steps:
      - check: <ability>_save
        by: target
        against: dc
        with: {advantage: advantage, disadvantage: disadvantage, cover: cover, modifier: modifier}
        then:
          failure:
            - damage: damage
            - {if: condition, use: effect}
          success:
            - {if: on_success.half, damage: damage, halved: true}
  attack:
    like: effect
    pattern: true
    targets: repeatable
    takes: {bonus: 0, damage: 0, critical_on: 20, save_damage: 0, on_success: [none, half]}
    options: {advantage: false, disadvantage: false, ranged: false, cover: 0, modifier: 0, extra: 0}
    steps:
      - check: attack
        then:
          hit or critical:
            - {damage: damage + extra, dice: 2 if outcome.critical else 1, tags: [<outcome>]}
            - if: dc
              use: save
              with: {damage: save_damage, advantage: false, disadvantage: false, cover: 0, modifier: 0}
              else: [{if: condition, use: effect}]

  # What anyone can do.
  unarmed_strike:
    like: attack
    with: {bonus: str_mod + proficiency, damage: "max(0, 1 + str_mod)[bludgeoning]"}
  dodge:
    targets: none
    steps: [{give: dodging}]
  help:
    targets: one
    steps: [{give: helped}]
  stand_up:
    targets: none
    steps: [{end: prone}]
  stabilize:
    targets: one
    requires: target.dying
    options: {modifier: 0}
    steps:
      - check: medicine
        against: 10
        then:
          success: [{give: stable}]
  spend_hit_die:
    targets: none
    cost: {hit_dice: 1}
    steps: [{heal: d(hit_die) + con_mod}]

conditions:
  blinded:
    modifiers: {attack.disadvantage: 1, against.attack.advantage: 1}
  charmed:
  deafened:
  exhaustion:
    stacks: true
    most: 6
    modifiers:
      check.disadvantage: 1
      attack.disadvantage: value >= 3
      save.disadvantage: value >= 3
      speed: -speed if value >= 5 else speed / 2 - speed if value >= 2
      hp.max: hp.max / 2 - hp.max if value >= 4
    triggers:
      begins: [{if: value >= 6, give: dead}]
  frightened:
    modifiers: {attack.disadvantage: 1, check.disadvantage: 1}
  grappled:
    modifiers: {speed: -speed}
  incapacitated: {prevents: [actions]}
  invisible:
    modifiers: {attack.advantage: 1, against.attack.disadvantage: 1}
  paralyzed:
    includes: [incapacitated]
    skips_turn: true
    modifiers: {save.fails: ability.str or ability.dex, against.attack.advantage: 1, against.attack.helpless: not ranged}
  petrified:
    includes: [incapacitated]
    skips_turn: true
    modifiers: {save.fails: ability.str or ability.dex, against.attack.advantage: 1}
    defences: [{resistant: [all]}, {immune: [poison, poisoned]}]
  poisoned:
    modifiers: {attack.disadvantage: 1, check.disadvantage: 1}
  prone:
    modifiers: {attack.disadvantage: 1, against.attack.advantage: not ranged, against.attack.disadvantage: ranged}
  restrained:
    modifiers: {speed: -speed, attack.disadvantage: 1, save.disadvantage: ability.dex, against.attack.advantage: 1}
  stunned:
    includes: [incapacitated]
    skips_turn: true
    modifiers: {save.fails: ability.str or ability.dex, against.attack.advantage: 1}
  unconscious:
    includes: [incapacitated, prone]
    skips_turn: true
    modifiers: {save.fails: ability.str or ability.dex, against.attack.advantage: 1, against.attack.helpless: not ranged}
    triggers:
      begins: [{give: prone}]  # One of its own, which outlasts the one included.

  dying: {keeps_turn: true, while: hp == 0 and not stable and not dead}
  death_successes:
    stacks: true
    while: dying
    triggers:
      begins: [{if: value >= 3, give: stable}]
  death_failures:
    stacks: true
    most: 3
    while: dying
    triggers:
      begins: [{if: value >= 3, give: dead}]
  stable: {while: hp == 0 and not dead}
  dead: {includes: [incapacitated], skips_turn: true, prevents: [healing, upkeep]}

  concentrating:
    while: not incapacitated
    triggers:
      damaged: [{if: pool.hp, check: concentration, against: "max(10, amount / 2)"}]
  dodging:
    until: turn_start
    while: not incapacitated
    modifiers: {against.attack.disadvantage: 1, save.advantage: ability.dex}
  helped:
    until: roll
    modifiers: {attack.advantage: 1, check.advantage: 1}
  blessed:
    modifiers: {attack: 1d4, save: 1d4}
  baned:
    modifiers: {attack: -1d4, save: -1d4}
  shielded:
    until: turn_start
    modifiers: {ac: 5}
  raging:
    rounds: 10
    while: not unconscious
    modifiers:
      damage: (4 if level >= 16 else 3 if level >= 9 else 2) if (outcome.hit or outcome.critical) and not ranged
      save.advantage: ability.str
      check.advantage: ability.str
    defences: [{resistant: [bludgeoning, piercing, slashing]}]
    triggers:
      begins: [{end: concentrating}]
  aided:
    until: long
    modifiers: {hp.max: "max(5, value)"}
  drained:
    stacks: true
    until: long
    modifiers: {hp.max: -value}
    triggers:
      begins: [{if: hp.max == 0, give: dead}]

thresholds:
  - pool: hp
    at_most: 0
    condition: unconscious
    steps:
      - {if: npc, give: dead, else: [{if: not dead, give: dying}]}

triggers:
  damaged:
    - if: pool.hp and hp == 0 and not dead
      do:
        - if: overflow >= hp.max
          give: dead
        - if: before == 0 and not dead
          do:
            - end: stable
            - {if: not dying, give: dying}
            - {give: death_failures, value: 1 + tags.critical}
  turn_start:
    - {if: legendary_actions.max, set: legendary_actions.max, pool: legendary_actions}

rests:
  short:
  long:
    includes: [short]
    restores:
      hp: full
      hit_dice: max(1, level / 2)
      slots_1: full
      slots_2: full
      slots_3: full
      slots_4: full
      slots_5: full
      slots_6: full
      slots_7: full
      slots_8: full
      slots_9: full
    empties: [temp_hp]
    clears: [prone]
    steps: [{end: exhaustion, value: 1}]
