import pytest

from retcon.domain.campaign.sheet import Pool
from retcon.domain.dice.odds.questions import Question, Reaches
from retcon.domain.rulesets.common.commands import ChangeSettings, EndScene, StartScene
from retcon.domain.rulesets.rim.commands import Adjust, Damage, Heal, Rest, ReturnControl, Revive, Sideline
from retcon.domain.rulesets.rim.events import PartySidelined, Sidelined
from retcon.domain.rulesets.shared.adjust import Adjusted
from retcon.domain.rulesets.shared.pools import DamageTaken, Healed
from retcon.domain.timeline.commands import Undo
from tests.domain.rulesets.rim.cast import hit, pony, pools
from tests.support.table import player


def test_pools_follow_from_attributes_and_edges(table):
    edges = ["vitality", "Greater Determination", "improved_noble_soul"]
    table.given(pony("rosie", mind=2, body=3, heart=4, edges=edges))
    rosie = table.sheet("rosie")
    assert (rosie.fortitude, rosie.willpower, rosie.valor) == (Pool.full(55), Pool.full(55), Pool.full(6))


def test_a_given_maximum_wins(table):
    table.given(pony("rosie", body=3, edges=["vitality"], max_fortitude=21, max_valor=0))
    assert (table.sheet("rosie").fortitude.max, table.sheet("rosie").valor.max) == (21, 0)


def test_nobody_starts_with_no_fortitude(table):
    table.when(pony("rosie", body=0, heart=0))
    table.then_refused("invalid_request", "Fortitude")


@pytest.mark.must_hold
def test_heavy_harm_with_faces_3_and_5_is_16(table):
    table.given(pony("rosie", max_fortitude=21))
    table.when(Damage(targets=["Rosie"], to="fortitude", severity="heavy", dice={"harm": [3, 5]}))
    table.then(DamageTaken(character="rosie", to="fortitude", amount=16, applied=16, before=21, after=5))
    assert table.text == "Rosie takes 16 Fortitude damage (2d6+8: 3, 5) and is down to 5."


@pytest.mark.parametrize(("severity", "amount"), [("light", 3), ("average", 7), ("heavy", 11), ("severe", 15)])
def test_each_severity_has_its_formula(table, severity, amount):
    table.given(pony("rosie"), Damage(targets=["rosie"], to="willpower", severity=severity, dice={"harm": [1, 2]}))
    assert table.event(DamageTaken).amount == amount


def test_massive_harm_leaves_1_whatever_the_edges(table):
    table.given(pony("rosie", edges=["resilience"]), Damage(targets=["rosie"], to="both", severity="massive"))
    assert pools(table, "rosie") == (1, 1)


def test_several_targets_and_both_pools_share_one_roll(table):
    table.given(pony("rosie"), pony("flint"))
    table.given(Damage(targets=["rosie", "flint"], to="both", severity="light", dice={"harm": [1, 4]}))
    assert pools(table, "rosie") == pools(table, "flint") == (10, 10)


def test_separate_rolls_give_each_target_its_own(table):
    dice = {"harm:rosie": [1, 1], "harm:Flint": [2, 2]}
    table.given(pony("rosie"), pony("flint"))
    table.given(Damage(targets=["rosie", "flint"], to="fortitude", severity="light", separate_rolls=True, dice=dice))
    assert (pools(table, "rosie"), pools(table, "flint")) == ((13, 15), (11, 15))


@pytest.mark.parametrize(
    ("edge", "amount", "left"),
    [
        ("resilience", 7, (10, 8)),
        ("improved_courage", 7, (8, 12)),
        ("greater_resilience", 7, (14, 8)),
        ("greater_courage", 2, (13, 14)),
        ("resilience", 0, (15, 15)),
    ],
)
def test_resilience_and_courage_soften_harm_to_no_less_than_1(table, edge, amount, left):
    table.given(pony("rosie", edges=[edge]), hit("rosie", amount=amount, to="both"))
    assert pools(table, "rosie") == left


def test_the_text_says_why_softened_harm_is_less_than_the_dice(table):
    table.given(pony("rosie", edges=["resilience"]), hit("rosie", amount=7))
    assert table.text == "Rosie takes 5 Fortitude damage and is down to 10. Resilience spared Rosie 2 more."


@pytest.mark.must_hold
@pytest.mark.parametrize("pool", ["fortitude", "willpower"])
def test_either_pool_at_zero_sidelines_and_gives_the_gm_control(table, pool):
    table.given(pony("rosie"), pony("flint"))
    table.when(hit("rosie", to=pool))
    table.then(DamageTaken, Sidelined)
    assert (table.sheet("rosie").sidelined_by, table.sheet("rosie").controlled_by) == (pool, "gm")


def test_the_party_is_sidelined_once_when_the_last_player_character_falls(table):
    table.given(pony("rosie"), pony("flint"), pony("troll", kind="npc"), hit("rosie"))
    table.when(hit("flint"))
    table.then(DamageTaken, Sidelined, PartySidelined)
    table.when(hit("flint", "troll"))
    table.then(DamageTaken, DamageTaken, Sidelined)


@pytest.mark.must_hold
def test_a_hit_of_16_at_fortitude_5_undone_leaves_5_and_not_sidelined(table):
    table.given(pony("rosie", max_fortitude=21), hit("rosie", amount=16), hit("rosie", amount=16))
    assert (table.event(DamageTaken).applied, table.sheet("rosie").sidelined) == (5, True)
    table.given(Undo())
    assert (table.sheet("rosie").fortitude.current, table.sheet("rosie").sidelined) == (5, False)


@pytest.mark.must_hold
def test_healing_10_at_18_of_20_reports_2_applied(table):
    table.given(pony("rosie", max_fortitude=20), hit("rosie", amount=2))
    table.when(Heal(targets=["rosie"], to="fortitude", amount=10))
    table.then(Healed(character="rosie", to="fortitude", amount=10, applied=2, before=18, after=20))


def test_neither_healing_nor_rest_revives(table):
    table.given(pony("rosie"), hit("rosie"), Heal(targets=["rosie"], amount=5), Rest(characters=["rosie"]))
    assert (pools(table, "rosie"), table.sheet("rosie").sidelined) == ((15, 15), True)


@pytest.mark.must_hold
def test_four_sidelined_characters_stand_up_when_the_scene_ends_and_a_rest_fills_them(table):
    party = ["rosie", "flint", "juniper", "wick"]
    table.given(*map(pony, party), StartScene(mode="cinematic"), hit(*party, to="both"), EndScene())
    assert [(pools(table, each), table.sheet(each).sidelined) for each in party] == [((1, 1), False)] * 4
    table.given(Rest())
    assert [pools(table, each) for each in party] == [(15, 15)] * 4


@pytest.mark.parametrize(("rule", "left"), [("at_least_one", (1, 15)), ("exactly_one", (1, 1))])
def test_standing_up_lowers_a_pool_only_under_the_house_rule(table, rule, left):
    table.given(ChangeSettings(settings={"stand_up_with": rule}), pony("rosie"), StartScene(), hit("rosie"), EndScene())
    assert pools(table, "rosie") == left


def test_a_scene_ended_without_reviving_still_returns_control(table):
    table.given(pony("rosie"), StartScene(), hit("rosie"), EndScene(revive=False))
    assert (table.sheet("rosie").sidelined, table.sheet("rosie").controlled_by) == (True, "player")


def test_a_fallen_npc_stays_down_when_the_scene_ends(table):
    table.given(pony("troll", kind="npc"), StartScene(), hit("troll"), EndScene())
    assert table.sheet("troll").sidelined


def test_the_gm_may_sideline_return_control_and_revive(table):
    table.given(pony("rosie"), Sideline(character="rosie"), ReturnControl(character="rosie"))
    assert (table.sheet("rosie").sidelined_by, table.sheet("rosie").controlled_by) == ("ruling", "player")
    table.when(ReturnControl(character="rosie"))
    table.then_refused("control_not_taken")
    table.given(Revive(character="rosie"))
    assert (pools(table, "rosie"), table.sheet("rosie").sidelined) == ((15, 15), False)
    table.when(Revive(character="rosie"))
    table.then_refused("not_sidelined")


def test_harm_is_the_gms_to_deal(table):
    table.given(pony("rosie"))
    table.when(hit("rosie"), seat=player("rosie"))
    table.then_refused("forbidden")


def test_the_odds_of_being_sidelined_count_resilience(table):
    table.given(pony("rosie", edges=["resilience"]))
    asked = table.questions(Damage(targets=["rosie"], to="fortitude", severity="heavy"))
    assert asked == [Question("sidelined", "rosie", (Reaches("2d6+8", 17),))]


def test_adjusting_a_pool_to_nothing_sidelines_but_is_not_damage(table):
    table.given(pony("rosie", edges=["resilience"]), pony("flint"))
    table.when(Adjust(character="rosie", field="Fortitude", delta=-99, note="Miscounted."))
    table.then(Adjusted(character="rosie", field="fortitude", before=15, after=0), Sidelined)


def test_maximums_follow_an_adjusted_attribute_and_pools_follow_them_down(table):
    table.given(pony("rosie", heart=3), Adjust(character="rosie", field="heart", value=1, note="A curse."))
    rosie = table.sheet("rosie")
    assert (rosie.fortitude, rosie.willpower, rosie.valor) == (Pool.full(15), Pool.full(15), Pool.full(1))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"field": "fortitud", "value": 1}, "unknown_field"),
        ({"field": "sidelined", "value": True}, "not_adjustable"),
        ({"field": "edges", "value": ["flight"]}, "invalid_request"),
        ({"field": "name", "delta": 1}, "invalid_request"),
        ({"field": "fortitude", "value": "lots"}, "invalid_request"),
        ({"field": "fortitude", "value": "99"}, "invalid_request"),
        ({"field": "fortitude", "value": 99.0}, "invalid_request"),
        ({"field": "fortitude.max", "value": 0}, "invalid_request"),
    ],
)
def test_an_adjustment_cannot_break_a_sheet(table, change, code):
    table.given(pony("rosie"))
    table.when(Adjust(character="rosie", note="Oops.", **change))
    table.then_refused(code)
