"""Joint dice, as docs/joint-dice.md describes them."""

import hmac
from pathlib import Path

import pytest
from msgspec import UNSET

from domain.dice import JointDice
from domain.games.registry import GAMES
from domain.match.commands import Berth, CheckClock, Direct, GiveLink, Ready, Reseed
from domain.messages import Directions, Slot
from domain.refusal import Refusal
from domain.stream import SYSTEM
from tests.support.exports import export_of, verified
from tests.support.joint import JointBench, make_chain
from tests.support.matches import ORGANIZER, Bench, plain, player

DOCS = (Path(__file__).parents[3] / "docs/joint-dice.md").read_text()
BERTH = Berth("t_test", Slot("s1", 1, 1), ("seat_0", "seat_1"))
WITH_DRAWS = [id for id, game in GAMES.items() if game.has_draws]


def types(events):
    return [event["type"] for event in plain(events)]


def refused(bench, code, words, act, *arguments, **fields):
    before = bench.match
    with pytest.raises(Refusal, match=words) as caught:
        act(*arguments, **fields)
    assert caught.value.code == code and bench.match is before


def pending_roll(**options):
    bench = JointBench(**options)
    bench.move(0, "roll")
    return bench


def die_of(bench, number, step):
    """By the docs' formula alone."""
    links = b"".join(bytes.fromhex(bench.chains[seat][number]) for seat in (0, 1))
    message = b"cairn-joint-dice-v1\n" + links + step.to_bytes(4) + bytes(4)
    digest = hmac.digest(bytes.fromhex(bench.match.seeding.secret), message, "sha256")
    return int.from_bytes(digest[:4]) % 20 + 1


def dropped(bench):
    return [(one.cause, one.draw.seat, one.not_recorded) for one in bench.match.dropped_draws]


def test_the_vectors_in_the_docs():
    secret, chains = "01" * 32, [make_chain(bytes([last]) * 32, 3) for last in (0x0A, 0x0B)]
    links = list(zip(*chains, strict=True))
    first = JointDice(secret, links[1], 0)
    values = [
        *links[0],
        links[1][0],
        " ".join(str(first.below(2**32)) for _ in range(3)),
        JointDice(secret, (links[1][0], None), 0).below(2**32),
        f"{JointDice(secret, links[2], 0).roll(20)} {JointDice(secret, links[3], 1).roll(20)}",
    ]
    assert [value for value in values if f"| `{value}` |" not in DOCS] == []


def test_play_starts_with_the_last_link_1():
    bench = JointBench(ready=False)
    assert types(bench.anchor(1)) == ["seat_ready"]
    assert plain(bench.anchor(0)) == [
        {"type": "seat_ready", "seat": 0, "nonce": None, "anchor": bench.chains[0][0]},
        {"type": "draw_pending", "number": 1, "seats": [0, 1], "seat": None, "move": None},
    ]
    view = bench.view(0)
    assert (view["status"], view["links_owed"], view["waiting_on"]) == ("waiting", [0, 1], [0, 1])
    assert view["anchors"] == [bench.chains[0][0], bench.chains[1][0]]
    refused(bench, "wrong_state", "link 1", bench.move, 0, "roll")
    refused(bench, "wrong_state", "ready already", bench.anchor, 0)
    assert types(bench.link(1)) == ["link_given"]
    assert types(bench.link(0)) == ["link_given", "play_started"]
    assert bench.view(0)["legal_moves"] and bench.view(0)["pending_draw"] is None


def test_a_roll_has_no_outcome_until_its_last_link():
    bench = JointBench()
    position, move = bench.match.play, {"type": "roll", "seat": 1}
    assert plain(bench.move(1, "roll")) == [
        {"type": "draw_pending", "number": 2, "seats": [0, 1], "seat": 1, "move": move}
    ]
    bench.link(1)
    for view in (bench.view(0), bench.view(official=True)):
        assert (view["links_owed"], view["legal_moves"]) == ([0], [])
        assert view["pending_draw"] == {"version": 6, "number": 2, "seat": 1, "move": move}
    assert bench.match.play is position and bench.match.dice_step == 0
    refused(bench, "wrong_state", "waits for the link of seat 0", bench.move, 0, "roll")
    rolled = {"type": "rolled", "seat": 1, "step": "agility", "value": die_of(bench, 2, 0)}
    assert plain(bench.link(0))[1:] == [rolled]
    assert bench.roll(0)[1].value == die_of(bench, 3, 1)
    assert (bench.match.play.moves, bench.match.dice_step) == (2, 2)


def test_a_keep_needs_no_links_and_what_the_rules_refuse_is_never_pending():
    bench = JointBench()
    refused(bench, "against_rules", "agility", bench.move, 0, "substitute")
    refused(bench, "against_rules", "carries no value", bench.move, 0, "roll", value=20)
    while bench.state.pending is None:
        bench.go_on()
    assert types(bench.move(bench.state.attacker, "keep")) == ["kept"]


def test_bad_links_are_refused_with_their_cause():
    bench = JointBench()
    mine, theirs = bench.chains[0], bench.chains[1]
    refused(bench, "wrong_state", "no die or deal is pending", bench.link, 0, mine[2])
    refused(bench, "wrong_state", "given that link already", bench.link, 0, mine[1])
    bench.move(0, "roll")
    refused(bench, "wrong_link", "is not its link 1", bench.link, 0, "ab" * 32)
    refused(bench, "wrong_link", "is seat 1's", bench.link, 0, theirs[2])
    refused(bench, "wrong_link", "its link 3, too early", bench.link, 0, mine[3])
    refused(bench, "wrong_state", "given already", bench.link, 0, mine[1])
    refused(bench, "invalid", "lower case", bench.link, 0, mine[2].upper())
    refused(bench, "forbidden", "seat 1", bench.send, player(0), GiveLink(theirs[2], seat=1))
    refused(bench, "forbidden", "own player", bench.send, ORGANIZER, GiveLink(mine[2], seat=0))
    bench.link(0)
    refused(bench, "wrong_state", "given that link already", bench.link, 0, mine[2])
    refused(bench, "wrong_state", "the others' are awaited", bench.link, 0, mine[3])


def test_bad_readies_are_refused_with_their_cause():
    bench, anchor = JointBench(), "ab" * 32
    old = dict(bench.chains)
    bench.rule("restart_dice")
    for ready in (Ready(), Ready(seat=0), Ready(seat=0, anchor=anchor)):
        refused(bench, "forbidden", "own device", bench.send, ORGANIZER, ready)
    for ready in (Ready(), Ready(nonce="x"), Ready(nonce="x", anchor=anchor)):
        refused(bench, "invalid", "takes an `anchor`", bench.send, player(0), ready)
    bench.anchor(1)
    for seen in (old[0][0], old[0][1], old[1][1], bench.chains[1][0]):
        refused(bench, "wrong_state", "seen that anchor", bench.send, player(0), Ready(anchor=seen))


def test_server_dice_take_nothing_of_joint_dice_and_log_nothing_of_them():
    bench = Bench(ready=False)
    refused(bench, "invalid", "no `anchor`", bench.send, player(0), Ready(anchor="ab" * 32))
    bench.ready()
    refused(bench, "wrong_state", "takes no links", bench.send, player(0), GiveLink("ab" * 32))
    refused(bench, "wrong_state", "only joint dice", bench.rule, "restart_dice")
    assert bench.match.setup.joint_dice is UNSET
    assert not any(b"joint" in body or b"anchor" in body for body in bench.bodies)


def test_joint_dice_need_something_to_draw():
    with pytest.raises(Refusal, match="table dice"):
        JointBench(settings={"dice": "table"})
    for id in GAMES.keys() - WITH_DRAWS:
        with pytest.raises(Refusal, match="no dice and no deal"):
            JointBench(id, GAMES[id].min_seats)


def test_only_a_game_for_two_has_pending_moves():
    """With more, a seat could leave under a pending move, and nothing says what becomes of that move."""
    assert {GAMES[id].max_seats for id in WITH_DRAWS if not GAMES[id].hides} == {2}


@pytest.mark.parametrize("id", [id for id in WITH_DRAWS if GAMES[id].hides])
def test_a_game_with_secrets_asks_only_for_link_1_and_its_cards_depend_on_each(id):
    def played(changed):
        bench = JointBench(id, max(GAMES[id].min_seats, 2), {"move_limit": 12}, ready=False)
        for seat in bench.match.awaited:
            bench.anchor(seat, make_chain(bytes([seat, seat == changed]) * 16, 1))
        assert not bench.match.play.begun
        bench.links()
        bench.finish()
        assert bench.match.seeding.links_asked == 1
        verified(export_of(bench))
        return plain(bench.state)

    assert played(None) == played(None)
    # Pokémon has coins, and no deal.
    assert id == "pokemon_tcg" or played(0) != played(None) != played(1)


def test_a_pause_a_dispute_and_a_hold_keep_the_same_die():
    bench = pending_roll()
    bench.link(1)
    bench.rule("pause")
    refused(bench, "wrong_state", "paused", bench.link, 0)
    assert bench.view(0)["links_owed"] == [0]
    bench.rule("resume")
    dispute = bench.dispute(0, 6)
    refused(bench, "wrong_state", "dispute", bench.link, 0)
    bench.rule("foul", seat=1, offence="magic", penalty="warning", dispute=dispute)
    bench.send(SYSTEM, Direct(Directions(1, held=True)))
    refused(bench, "wrong_state", "holding", bench.link, 0)
    bench.send(SYSTEM, Direct(Directions(2)))
    assert bench.link(0)[1].value == die_of(bench, 2, 0) and not dropped(bench)


def foul(bench, seat=0):
    return bench.rule("foul", seat=seat, offence="magic", penalty="point")


def test_a_fouls_point_waits_for_the_die_and_does_not_change_it():
    bench = pending_roll()
    assert types(foul(bench)) == ["ruling_made", "point_deferred"]
    assert bench.view()["scores"] == [0, 0]
    events = bench.links()
    assert types(events) == ["link_given", "rolled", "point_awarded"]
    assert events[1].value == die_of(bench, 2, 0) and bench.view()["scores"] == [0, 1]
    assert "point_awarded" not in types(bench.roll(1))


def test_waiting_points_can_end_the_match_and_the_rest_lapse():
    bench = pending_roll(settings={"points_to_win": 1})
    foul(bench, 0)
    foul(bench, 1)
    assert types(bench.links()) == ["link_given", "rolled", "point_awarded", "match_ended"]
    assert bench.view()["scores"] == [0, 1]


def test_a_waiting_point_outlasts_a_restart_and_falls_with_its_ruling():
    bench = pending_roll()
    foul(bench)
    bench.rule("restart_dice")
    assert types(bench.ready()) == ["link_given", "play_started", "point_awarded"]
    bench.move(0, "roll")
    foul(bench)
    bench.rule("overturn", version=bench.version)
    bench.ready()
    bench.roll(0)
    assert bench.view()["scores"] == [0, 1]


def test_restarting_the_dice_keeps_the_position_and_overturning_that_changes_nothing():
    bench = JointBench()
    bench.roll(0)
    position, commitment = bench.state, bench.view()["commitment"]
    assert types(bench.rule("restart_dice")) == ["ruling_made", "secret_committed"]
    restarted_in, view = bench.version, bench.view()
    assert (view["status"], view["waiting_on"], view["anchors"]) == ("waiting", [0, 1], [None, None])
    assert view["commitment"] != commitment and not dropped(bench)
    bench.ready()
    assert bench.state == position and bench.roll(1)[1].value == die_of(bench, 2, 0)
    assert types(bench.rule("overturn", version=restarted_in)) == ["ruling_made"]
    bench.finish()
    refused(bench, "wrong_state", "has ended", bench.rule, "restart_dice")


def time_out(bench):
    bench.wait(seconds=61)
    return bench.send(SYSTEM, CheckClock(bench.match.created_at))


THROWING = {
    "restart": (lambda bench: bench.rule("restart_dice"), "ruling", "secret_committed"),
    "rewind": (lambda bench: bench.rule("rewind", to_version=bench.version), "ruling", "play_restored"),
    "void": (lambda bench: bench.rule("void"), "ruling", "match_ended"),
    "result": (lambda bench: bench.rule("set_result", winners=[0]), "ruling", "match_ended"),
    "forfeit": (lambda bench: bench.rule("forfeit", seats=[1]), "ruling", "match_ended"),
    "resignation": (lambda bench: bench.move(1, "resign"), "resignation", "match_ended"),
    "timeout": (time_out, "timeout", "match_ended"),
    "restore": (lambda bench: bench.send(SYSTEM, Reseed()), "restore", "secret_committed"),
    "voided": (
        lambda bench: bench.send(SYSTEM, Direct(Directions(1, void=True))),
        "tournament",
        "match_ended",
    ),
    "left": (lambda bench: bench.send(SYSTEM, Direct(Directions(1, left=(0,)))), "tournament", "match_ended"),
}


@pytest.mark.parametrize("how", THROWING)
@pytest.mark.parametrize("mover", [None, 0], ids=["the opening", "a move"])
def test_whatever_throws_a_draw_away_is_logged_and_noted(how, mover):
    act, cause, follows = THROWING[how]
    bench = JointBench(ready=False, turn_seconds=60)
    bench.anchors()
    if mover is not None:
        bench.links()
        bench.move(mover, "roll")
    bench.link(0)
    events = types(act(bench))
    assert events[events.index("draw_dropped") + 1] == follows and events.count("draw_dropped") == 1
    assert dropped(bench) == [(cause, mover, (1,))] and bench.view()["links_owed"] == []
    assert "of Bo was not recorded" in bench.log()[-1]["text"]
    verified(export_of(bench.finish()))


def test_the_clock_runs_on_whoever_owes_a_link():
    bench = JointBench(turn_seconds=60)
    bench.wait(seconds=50)
    bench.move(0, "roll")
    due = bench.match.deadline
    assert (due - bench.now).seconds == 60
    bench.wait(seconds=50)
    bench.link(1)
    assert bench.match.clock.due == (due, None)
    bench.link(0)
    assert (bench.match.deadline - bench.now).seconds == 60
    bench.move(1, "roll")
    bench.link(1)
    assert plain(time_out(bench))[0] == {"type": "timed_out", "seats": [0]}
    assert bench.view()["result"]["winners"] == [1]


def test_link_1_has_the_time_to_get_ready_afresh():
    bench = JointBench(ready=False, turn_seconds=10, ready_seconds=300)
    bench.wait(seconds=299)
    bench.anchors()
    assert (bench.match.deadline - bench.now).seconds == 300


def test_in_a_window_no_clock_runs_on_someone_who_got_ready_days_ago():
    bench = JointBench(ready=False, turn_seconds=60, berth=BERTH)
    bench.send(SYSTEM, Direct(Directions(1, has_window=True)))
    bench.anchor(0)
    bench.wait(days=2)
    bench.anchor(1)
    bench.link(1)
    assert bench.match.deadline is None
    bench.wait(days=1)
    bench.link(0)
    bench.move(0, "roll")
    bench.link(0)
    assert bench.match.deadline is None
    bench.link(1)
    assert bench.match.deadline is not None


def test_seats_that_have_left_owe_nothing():
    bench = JointBench("yo_fish", 4, {"move_limit": 5}, ready=False)
    bench.move(3, "resign")
    bench.anchors()
    assert bench.view()["links_owed"] == [0, 1, 2]
    refused(bench, "wrong_state", "has left", bench.link, 3, "ab" * 32)
    bench.link(0)
    bench.link(1)
    assert types(bench.move(2, "resign"))[:2] == ["seats_left", "play_started"]
    assert dropped(bench) == [("resignation", None, (2,))] and bench.match.dropped_draws[0].went_on
    verified(export_of(bench.finish()))


def test_a_pending_move_counts_once_towards_the_move_limit():
    bench = JointBench(settings={"move_limit": 2})
    bench.roll(0)
    assert types(bench.move(1, "roll")) == ["draw_pending"]
    assert bench.links()[-1].result.reason == "move_limit"


def test_restarts_count_as_rulings_so_they_have_a_limit(monkeypatch):
    monkeypatch.setattr("domain.match.limits.MOST_RULINGS", 2)
    bench = JointBench()
    bench.rule("restart_dice")
    bench.rule("restart_dice")
    refused(bench, "limit_reached", "2 rulings", bench.rule, "restart_dice")
