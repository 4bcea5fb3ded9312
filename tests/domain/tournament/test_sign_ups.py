"""The rules of signing up and of links, and the rows that follow from them."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest
from msgspec.structs import replace

from domain.proof.stream_check import Unsound
from domain.refusal import Refusal
from domain.stream import SYSTEM, Actor
from domain.tournament import commands as c
from domain.tournament.sign_ups import MOST_IN_A_MINUTE, places_left
from service.usecases.kinds.player_rows import PLAYER_LINKS, PLAYER_RESULTS
from tests.domain.tournament.test_stage_properties import play_any, random_stages, upset
from tests.support.brackets import Event


def door(**options):
    return Event("single_elimination", 2, start=False, **{"sign_up": "open"} | options)


def sign_up(event, id, player=None):
    return event.do(c.SignUp(id, player or f"p{id}", 0), Actor("player", id))


def refusal(step, *arguments):
    with pytest.raises(Refusal) as refused:
        step(*arguments)
    return refused.value


def test_the_waiting_list_moves_up_whatever_frees_a_place():
    event = door(capacity=3)
    for id in "abcdefg":
        sign_up(event, id)
    larger = replace(event.state.setup, options=replace(event.state.options, capacity=4))
    frees = [c.Withdraw("1"), c.RemoveEntrant("2"), c.Disqualify("a"), c.EndSignUp("b"), c.Configure(larger)]
    for moved, command in enumerate(frees):
        assert event.state.waiting == tuple("bcdefg"[moved:])
        event.do(command)
    assert [each.id for each in event.state.in_order_of_entry() if each.is_active] == list("cdef")

    event.do(c.Start())
    event.do(c.Withdraw("c"))
    assert event.state.waiting == ("g",) and "over" in refusal(sign_up, event, "h").detail


def test_one_who_withdrew_comes_back_at_the_end_of_the_line_and_one_who_was_disqualified_cannot():
    event = door(capacity=4)
    for id in "abcd":
        sign_up(event, id)
    event.do(c.Withdraw("a"))
    sign_up(event, "a2", "pa")
    assert event.state.waiting == ("d", "a2") and "a" not in event.state.entrants
    event.do(c.Disqualify("b"))
    assert "disqualified" in refusal(sign_up, event, "b2", "pb").detail
    assert "disqualified" in refusal(event.do, c.EndSignUp("b"), Actor("player", "b")).detail


def test_the_organizer_can_enter_one_who_waits_over_the_capacity_and_after_the_start():
    event = Event("swiss", 4, start=False, sign_up="open", capacity=4)
    sign_up(event, "a")
    event.do(c.Start())
    assert not event.do(c.ApproveSignUps(("a",)))
    event.do(c.ApproveSignUps(("a",), over_capacity=True))
    assert event.state.entrants["a"].in_field and event.state.entrant_of("pa") == "a"
    assert refusal(event.do, c.ClearSignUps(("a",))).code == "wrong_state"


def test_a_full_format_makes_a_waiting_list_too():
    event = Event("round_robin", 64, start=False, sign_up="open")
    sign_up(event, "a")
    assert event.state.waiting == ("a",)


def test_a_tournament_takes_so_many_sign_ups_a_minute_and_so_many_from_one_player():
    event = door(sign_up="approval")
    for number in range(MOST_IN_A_MINUTE):
        sign_up(event, f"e{number}")
    assert refusal(sign_up, event, "late").code == "rate_limited"
    event.now += timedelta(minutes=1)
    for number in range(20):
        sign_up(event, f"again{number}", "restless")
        event.do(c.EndSignUp(f"again{number}"), Actor("player", f"again{number}"))
    assert refusal(sign_up, event, "once more", "restless").code == "limit_reached"


def test_a_merge_that_slips_into_a_shared_tournament_leaves_the_player_one_entrant():
    event = door()
    event.do(c.LinkPlayers((c.NewLink("1", "source", 1), c.NewLink("2", "target", 1))))
    event.do(c.FollowPlayer("1", "source", heard=2, into="target", into_heard=1), SYSTEM)
    assert (event.state.player_of("1"), dict(event.state.by_player)) == (None, {"target": "2"})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"sign_up":"open"', b'"sign_up":"closed"'),
        (b'"capacity":3', b'"capacity":4'),
        (b'"player":"pb"', b'"player":"pa"'),
        (b'"role":"player","id":"b"', b'"role":"player","id":"a"'),
        (b'"role":"system","id":"system"', b'"role":"organizer","id":"org"'),
    ],
)
def test_a_forged_sign_up_or_link_does_not_verify(old, new):
    event = door(capacity=3)
    sign_up(event, "a")
    sign_up(event, "b")
    event.do(c.FollowPlayer("a", "pa", heard=2, new_token=True), SYSTEM)
    event.verify()
    with pytest.raises(Unsound):
        event.verify([body.replace(old, new) for body in event.bodies])


class Projected(Event):
    """Keeps the rows as the writer would, and compares them with those that a rebuild gives."""

    def __init__(self, *arguments, **options):
        self.tables = {PLAYER_LINKS: {}, PLAYER_RESULTS: {}}
        super().__init__(*arguments, **options)

    def do(self, *arguments):
        before, events = self.state, super().do(*arguments)
        for projection, rows in self.tables.items() if events else ():
            rows |= projection.rows(before, self.state)
            assert {key: row for key, row in rows.items() if row} == projection.rows(None, self.state)
        return events


def stir_people(event, dice):
    state = event.state
    anyone, player = dice.choice(sorted({*state.entrants, *state.sign_ups})), f"p{dice.randrange(30)}"
    link, id = state.links.get(anyone), str(100 + state.version)
    steps = [
        (c.LinkPlayers((c.NewLink(anyone, dice.choice([player, player, None]), 1),)),),
        (c.FollowPlayer(anyone, link.player if link else "", heard=2, into=player, into_heard=1), SYSTEM),
    ]
    if state.status == "registration":
        steps += [(c.SignUp(id, player, dice.randrange(2)), Actor("player", id))] * 4
        steps += [
            (each,) for each in (c.ApproveSignUps((anyone,)), c.ClearSignUps((anyone,)), c.Withdraw(anyone))
        ]
        steps += [(c.EndSignUp(anyone),)]
    with suppress(Refusal):
        event.do(*dice.choice(steps))
    state = event.state
    taking_part = {id: link.player for id, link in state.links.items() if state.takes_part(id)}
    assert sorted(taking_part.items()) == sorted((id, player) for player, id in state.by_player.items())


@pytest.mark.parametrize("seed", range(12))
def test_any_sign_ups_keep_the_capacity_and_leave_nobody_waiting_for_a_free_place(seed):
    dice = random.Random(seed)
    event = Projected("swiss", 3, start=False, sign_up=dice.choice(["open", "approval"]), capacity=5)
    for _ in range(60):
        stir_people(event, dice)
        assert sum(each.is_active for each in event.state.entrants.values()) <= 5
        assert not (event.state.waiting and places_left(event.state))
    assert event.verify() == event.state


@pytest.mark.parametrize("seed", range(20))
def test_the_rows_written_entry_by_entry_are_those_of_a_rebuild(seed):
    dice = random.Random(seed)
    event = Projected(random_stages(8, dice), 8)
    event.do(c.LinkPlayers(tuple(c.NewLink(id, f"p{id}", 1) for id in "12345")))
    for _ in range(80):
        event.pair_if_due()
        with suppress(Refusal):
            event.pair()
        if live := [each for each in event.state.all_contests() if each.is_live]:
            play_any(event, dice.choice(live), dice)
        if dice.random() < 0.3:
            dice.choice([upset, stir_people])(event, dice)
    assert any(event.tables[PLAYER_RESULTS].values())
