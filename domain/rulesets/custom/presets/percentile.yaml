# Mechanics of the family of Basic Roleplaying by Chaosium Inc., and no text. docs/percentile.md has the credit.
name: Percentile horror

stats:
  str: 50
  con: 50
  siz: 50
  dex: 50
  app: 50
  int: 50
  pow: 50
  edu: 50
  starting_luck: 50
  build: -2 if str + siz < 65 else -1 if str + siz < 85 else 0 if str + siz < 125 else 1 if str + siz < 165 else 2 + (str + siz - 125) / 80
  counter_die: 3     # what it hits with when it fights back
  # Skills, each at the chance that anyone has.
  brawl: 25
  charm: 15
  climb: 20
  dodge: dex / 2
  drive: 20
  fast_talk: 5
  first_aid: 30
  forbidden_lore: 0
  handgun: 20
  history: 5
  intimidate: 15
  jump: 20
  listen: 20
  locksmith: 1
  medicine: 1
  navigate: 10
  occult: 5
  persuade: 10
  psychology: 10
  repair: 10
  research: 20
  rifle: 25
  spot: 25
  stealth: 20
  swim: 20
  throw: 20
  track: 10

pools:
  hp: {max: (con + siz) / 10}
  sanity: {max: 99 - forbidden_lore, starts: pow}
  lost_today: {max: 99, counts: up, harm: false}
  mp: {max: pow / 5, harm: false}
  luck: {max: 99, starts: starting_luck, harm: false}
default_pool: hp
damage_types: [physical]     # armor is {resistant: [physical], by: 2}
initiative: dex

checks:
  skill:
    takes:
      chance: 0
      goal: against / (5 if needs.extreme else 2 if needs.hard else 1)
      tens: 1 + min(2, max(bonus_dice - penalty_dice, penalty_dice - bonus_dice))
    options: {needs: [regular, hard, extreme], bonus_dice: 0, penalty_dice: 0, modifier: 0}
    # A bonus or penalty die is another tens die, with the same units.
    roll: d100 if tens == 1 else ((tens d10kl1 if bonus_dice > penalty_dice else tens d10kh1) - 1) * 10 + d10
    against: chance + modifier  # Low rolls are good, so what helps raises the chance.
    outcomes:
      - critical: total == 1
      - fumble: total == 100 or (total >= 96 and goal < 50)
      - failure: total > goal
      - extreme: total <= against / 5
      - hard: total <= against / 2
      - success
    passes: [critical, extreme, hard, success]
  sanity:
    like: skill
    takes: {passed: 0, failed: 0}
    with: {chance: sanity}
    then:
      critical, extreme, hard or success: [{damage: passed, pool: sanity, to: self}]
      failure: [{damage: failed, pool: sanity, to: self}]
      fumble: [{damage: most(failed), pool: sanity, to: self}]
  cling_to_life:
    like: con
    requires: dying
    then:
      failure or fumble: [{give: dead, to: self}]
  luck: {like: skill, with: {chance: luck}}
  str: {like: skill, with: {chance: str}}
  con: {like: skill, with: {chance: con}}
  siz: {like: skill, with: {chance: siz}}
  dex: {like: skill, with: {chance: dex}}
  app: {like: skill, with: {chance: app}}
  int: {like: skill, with: {chance: int}}
  pow: {like: skill, with: {chance: pow}}
  edu: {like: skill, with: {chance: edu}}
  brawl: {like: skill, with: {chance: brawl}}
  charm: {like: skill, with: {chance: charm}}
  climb: {like: skill, with: {chance: climb}}
  dodge: {like: skill, with: {chance: dodge}}
  drive: {like: skill, with: {chance: drive}}
  fast_talk: {like: skill, with: {chance: fast_talk}}
  first_aid: {like: skill, with: {chance: first_aid}}
  forbidden_lore: {like: skill, with: {chance: forbidden_lore}}
  handgun: {like: skill, with: {chance: handgun}}
  history: {like: skill, with: {chance: history}}
  intimidate: {like: skill, with: {chance: intimidate}}
  jump: {like: skill, with: {chance: jump}}
  listen: {like: skill, with: {chance: listen}}
  locksmith: {like: skill, with: {chance: locksmith}}
  medicine: {like: skill, with: {chance: medicine}}
  navigate: {like: skill, with: {chance: navigate}}
  occult: {like: skill, with: {chance: occult}}
  persuade: {like: skill, with: {chance: persuade}}
  psychology: {like: skill, with: {chance: psychology}}
  repair: {like: skill, with: {chance: repair}}
  research: {like: skill, with: {chance: research}}
  rifle: {like: skill, with: {chance: rifle}}
  spot: {like: skill, with: {chance: spot}}
  stealth: {like: skill, with: {chance: stealth}}
  swim: {like: skill, with: {chance: swim}}
  throw: {like: skill, with: {chance: throw}}
  track: {like: skill, with: {chance: track}}

actions:
  # Patterns, for the actions on sheets.
  wound:
    pattern: true
    takes: {damage: null, impales: false, added: 0, level: 1}
    steps:
      - if: level < 3
        damage: damage + added
        type: physical
        else: [{damage: most(damage + added) + (damage if impales), type: physical}]
  shot:
    pattern: true
    targets: one
    takes: {chance: handgun, damage: null, impales: true}
    options: {needs: [regular, hard, extreme], bonus_dice: 0, penalty_dice: 0, modifier: 0}
    steps:
      - check: skill
        then:
          critical: [{use: wound, with: {level: 3}}]
          extreme: [{use: wound, with: {level: 1 if needs.extreme else 3}}]
          hard or success: [{use: wound}]
  melee:
    pattern: true
    targets: one
    takes: {chance: brawl, damage: null, impales: false, added: build if build <= 0 else 1d4 if build == 1 else (build - 1)d6}
    options: {bonus_dice: 0, penalty_dice: 0, modifier: 0}
    steps:
      - check: skill
        then:
          critical, extreme, hard, success, failure or fumble:
            - {use: answer, with: {level: 4 * outcome.critical + 3 * outcome.extreme + 2 * outcome.hard + outcome.success}}
  # The target's side of a melee. The better level of success wins. A dodge wins a tie, and fighting back loses one.
  answer:
    like: wound
    pattern: true
    steps:
      - if: target.unconscious or target.dead or target.surprised
        do: [{if: level, use: wound}]
        else:
          - if: target.fighting_back
            check: brawl
            by: target
            then:
              critical, extreme, hard, success, failure or fumble:
                - if: 4 * outcome.critical + 3 * outcome.extreme + 2 * outcome.hard + outcome.success > level
                  damage: d(target.counter_die) + (target.build if target.build <= 0 else 1d4 if target.build == 1 else (target.build - 1)d6)
                  type: physical
                  to: self
                  else: [{if: level, use: wound}]
            else:
              - if: level
                check: dodge
                by: target
                then:
                  extreme, hard, success, failure or fumble:
                    - {if: 3 * outcome.extreme + 2 * outcome.hard + outcome.success < level, use: wound}
  horror:
    pattern: true
    targets: some
    takes: {passed: 0, failed: null}
    options: {modifier: 0}
    steps:
      - {check: sanity, by: target, with: {passed: passed, failed: failed, modifier: modifier}}

  # What anyone can do.
  punch: {like: melee, with: {damage: 1d3}}
  fight_back: {targets: none, steps: [{give: fighting_back}]}
  evade: {targets: none, steps: [{end: fighting_back}]}
  stand_up: {targets: none, steps: [{end: prone}]}
  first_aid:
    options: {modifier: 0}
    steps:
      - check: first_aid
        then:
          critical, extreme, hard or success: [{heal: 1}, {end: knocked_out}]
  medicine:
    options: {modifier: 0}
    steps:
      - check: medicine
        then:
          critical, extreme, hard or success: [{heal: 1d3}, {end: knocked_out}]

conditions:
  fighting_back:
  surprised: {until: turn_start}
  prone:
  major_wound:
    triggers:
      healed: [{if: pool.hp and 2 * hp >= hp.max, end: major_wound}]
  unconscious: {skips_turn: true}
  knocked_out: {includes: [unconscious]}
  dying: {keeps_turn: true, while: hp == 0 and not dead}
  dead: {skips_turn: true, prevents: [healing, upkeep]}
  temporary_madness:
  lasting_madness:
  lost_mind: {skips_turn: true}

thresholds:
  - {pool: hp, at_most: 0, condition: unconscious}
  - {pool: sanity, at_most: 0, condition: lost_mind, clears: false}

triggers:
  damaged:
    - if: pool.hp and not dead
      do:
        - if: amount > hp.max
          give: dead
          else:
            - if: 2 * amount >= hp.max
              do:
                - give: major_wound
                - give: prone
                - {if: hp > 0, check: con, then: {failure or fumble: [{give: knocked_out}]}}
            - {if: hp == 0 and major_wound and not dying, give: dying}
    - if: pool.sanity and sanity > 0
      do:
        - {gain: amount, pool: lost_today}
        # Understanding what was seen is what does the harm.
        - {if: amount >= 5, check: int, then: {"critical, extreme, hard or success": [{give: temporary_madness}]}}
        - {if: 5 * lost_today >= sanity + lost_today and not lasting_madness, give: lasting_madness}

rests:
  night:
    restores: {hp: 1 if not major_wound and not dead, mp: full, lost_today: full}
    clears: [temporary_madness, knocked_out, prone]
  week:
    includes: [night]
    restores: {hp: 7 if not major_wound and not dead, mp: full, lost_today: full}
    clears: [temporary_madness, knocked_out, prone]
    steps:
      - if: major_wound and hp > 0
        check: con
        then:
          critical or extreme: [{heal: 2d3}, {end: major_wound}]
          hard or success: [{heal: 1d3}]
