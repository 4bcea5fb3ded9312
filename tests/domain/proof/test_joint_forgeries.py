"""Exports of matches with joint dice: forged by the key's holder, and honest ones with any history."""

import json
from contextlib import suppress

import pytest

from domain.match.commands import CheckClock, Reseed
from domain.proof.narration import narrate
from domain.proof.reading import read_export
from domain.proof.stream_check import Unsound
from domain.refusal import Refusal
from domain.stream import SYSTEM
from tests.support.exports import edit_body, export_of, rehashed, signed, verified
from tests.support.joint import JointBench, make_chain

# Entry 1 creates the match, 2 and 3 are readies, and 4 and 5 give link 1.
MOVE, FIRST_LINK, LAST_LINK = 6, 7, 8


@pytest.fixture
def export():
    bench = JointBench(settings={"points_to_win": 1})
    bench.roll(0)
    return export_of(bench.finish())


def body_of(export, version):
    return json.loads(export["entries"][version - 1]["body"])


def fails_at(export, version, words):
    with pytest.raises(Unsound, match=words) as caught:
        verified(signed(rehashed(export)))
    assert caught.value.version == version


def test_a_forged_link(export):
    def forge(body):
        body["command"]["link"] = body["events"][0]["link"] = make_chain()[2]

    edit_body(export, FIRST_LINK, forge)
    fails_at(export, FIRST_LINK, "is not its link 1")


def test_another_anchor(export):
    def forge(body):
        body["command"]["anchor"] = body["events"][0]["anchor"] = make_chain()[0]

    edit_body(export, 2, forge)
    fails_at(export, 4, "is not its anchor")


@pytest.mark.parametrize("version", [MOVE, FIRST_LINK])
def test_a_die_before_its_links(export, version):
    rolled = body_of(export, LAST_LINK)["events"][1]
    edit_body(export, version, lambda body: body["events"].append(rolled))
    fails_at(export, version, "nothing more")


def test_a_roll_that_was_never_pending(export):
    rolled = body_of(export, LAST_LINK)["events"][1]
    edit_body(export, MOVE, lambda body: body.update(events=[rolled]))
    del export["entries"][FIRST_LINK - 1 : LAST_LINK]
    fails_at(export, MOVE, "draw_pending")


def test_another_die(export):
    edit_body(
        export, LAST_LINK, lambda body: body["events"][1].update(value=body["events"][1]["value"] % 20 + 1)
    )
    fails_at(export, LAST_LINK, "the rules and the dice give")


def test_a_pending_move_swapped_for_another(export):
    def swap(body):
        body["actor"].update(id="seat_1", for_seat=1)
        body["events"][0]["seat"] = body["events"][0]["move"]["seat"] = 1

    edit_body(export, MOVE, swap)
    fails_at(export, LAST_LINK, "the rules and the dice give")


def test_a_pending_move_that_is_not_the_commands(export):
    edit_body(export, MOVE, lambda body: body["events"][0]["move"].update(type="substitute"))
    fails_at(export, MOVE, "substitute")


def test_a_link_from_an_official(export):
    edit_body(export, FIRST_LINK, lambda body: body["actor"].update(role="organizer", id="o_test"))
    fails_at(export, FIRST_LINK, "own player")


def test_joint_dice_struck_from_the_setup(export):
    edit_body(export, 1, lambda body: body["command"]["setup"].pop("joint_dice"))
    fails_at(export, 2, "server dice")


def test_a_draw_thrown_away_in_silence():
    bench = JointBench()
    bench.move(0, "roll")
    bench.rule("void")
    export = export_of(bench)
    edit_body(export, bench.version, lambda body: body["events"].pop(1))
    fails_at(export, bench.version, "draw_dropped")


def test_the_text_replay_has_one_line_for_a_roll(export):
    lines = list(narrate(read_export(json.dumps(export).encode())))
    assert [int(line.split()[0]) for line in lines[1:6]] == [1, 2, 3, 5, LAST_LINK]
    assert lines[5].split(maxsplit=2)[2].startswith("Ada rolls")


def interfere(bench):
    chance = bench.random
    seat, version = chance.randrange(bench.match.setup.seats), chance.randint(1, bench.version)
    decided = [one.version for one in bench.match.decisions]
    bench.wait(seconds=chance.choice([1, 40]))
    chance.choice(
        [
            lambda: bench.rule("foul", seat=seat, offence="magic", penalty="point"),
            lambda: bench.rule("rewind", to_version=version),
            lambda: bench.rule("overturn", version=chance.choice(decided or [1])),
            lambda: bench.rule(chance.choice(["restart_dice", "pause", "resume", "void"])),
            lambda: bench.move(seat, "resign"),
            lambda: bench.send(SYSTEM, chance.choice([Reseed(), CheckClock(bench.match.created_at)])),
        ]
    )()


@pytest.mark.parametrize(("game", "seats"), [("pebble_poking", 2), ("yazy_yeights", 4)])
def test_in_any_history_each_pending_draw_is_made_or_listed_and_the_export_is_sound(game, seats):
    thrown_away = 0
    for seed in range(30):
        bench = JointBench(game, seats, {"move_limit": 20}, seed=seed, ready=False, turn_seconds=60)
        for _ in range(60):
            if bench.match.status in ("waiting", "playing") and bench.random.random() < 0.8:
                bench.go_on()
            else:
                with suppress(Refusal):
                    interfere(bench)
        if bench.match.paused:
            bench.rule("resume")
        verified(export_of(bench.finish()))
        asked, linked = {}, {}
        for version, body in enumerate(map(json.loads, bench.bodies), 1):
            for event in body["events"]:
                if event["type"] == "draw_pending":
                    asked[version], linked[version] = set(event["seats"]), set()
                elif event["type"] == "link_given":
                    linked[max(asked)].add(event["seat"])
        listed = {one.draw.version for one in bench.match.dropped_draws}
        assert listed == {version for version in asked if asked[version] != linked[version]}
        thrown_away += len(listed)
    assert thrown_away > 20
