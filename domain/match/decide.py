"""From a match and a command to events or a refusal."""

from collections.abc import Sequence
from typing import Any, assert_never

from msgspec.structs import replace

from domain.games.interface import Move, out_of_turn
from domain.games.registry import game_for
from domain.match import commands, events, joint
from domain.match.clock import restarted
from domain.match.commands import Command, Resign
from domain.match.disputes import raise_dispute
from domain.match.limits import check_limits
from domain.match.results import void_result
from domain.match.rulings import make_ruling
from domain.match.settings import check_joint_dice, read_settings
from domain.match.state import Match
from domain.match.turn import Turn, commitment
from domain.messages import Directions
from domain.refusal import Refusal, against, forbidden, invalid, not_found, wrong_state
from domain.stream import Actor, Context, Role


def decide(match: Match | None, command: Command, context: Context) -> Sequence[Any]:
    if match is None:
        if not isinstance(command, commands.Create):
            raise not_found("There is no such match.")
        return _create(command, context)
    turn, actor = Turn(match, context), context.actor
    match command:
        case commands.MakeMove():
            _move(turn, command.move)
            return turn.events
        case commands.Ready():
            _ready(turn, command)
        case commands.GiveLink():
            _give_link(turn, command)
        case commands.RaiseDispute():
            raise_dispute(turn, command)
        case commands.MakeRuling():
            make_ruling(turn, command.ruling)
            # A rewind or an appeal can bring back a seat whose entrant has left the tournament.
            _forfeit_those_who_left(turn)
        case commands.CheckClock():
            _only("system", actor, "check the clock")
            _check_clock(turn, command)
        case commands.Reseed():
            _only("system", actor, "reseed a match")
            if not match.ended:
                turn.new_secret()
        case commands.Direct():
            _only("system", actor, "direct a match")
            _direct(turn, command.directions)
        case commands.ReplaceToken():
            _only("organizer", actor, "replace a token")
            turn.check_seats([command.seat])
            if match.setup.berth:
                raise wrong_state(
                    "This seat is played with an entrant's token. Replace it in the tournament."
                )
            turn.add(events.TokenReplaced(command.seat))
        case commands.AmendText():
            _only("organizer", actor, "correct or erase words")
            turn.add(events.TextAmended(command.key, command.erased))
        case commands.Create():
            raise wrong_state("This match exists already.")
        case _:
            assert_never(command)
    if context.checks >= 2:
        check_limits(match, turn.match, command)
    return turn.events


def _only(role: Role, actor: Actor, deed: str) -> None:
    if actor.role != role:
        raise forbidden(f"Only the {role} may {deed}.")


def _create(command: commands.Create, context: Context) -> Sequence[Any]:
    setup = command.setup
    _only("system" if setup.berth else "organizer", context.actor, "create this match")
    game = game_for(setup.game, setup.rules_version)
    read_settings(game, setup.settings, setup.seats)
    if setup.joint_dice:
        if context.checks < 2:
            raise invalid("There were no joint dice under the first checks.")
        check_joint_dice(game, setup.settings)
    return [events.MatchCreated(setup.game), commitment(context)]


def _not_now(match: Match) -> Refusal:
    if match.ended:
        return wrong_state("The match is void." if match.status == "void" else "The match has ended.")
    if match.awaits_ruling:
        return wrong_state("The match is paused until an official rules on its open dispute.")
    if match.paused:
        return wrong_state("An official has paused the match.")
    if match.directions.held:
        return wrong_state(
            "The tournament is holding this match: it is paused, or an earlier result is disputed."
        )
    if match.in_play:
        return wrong_state("Play has started already.")
    if match.links_owed:
        return wrong_state("Play has not started: every seat must give its link 1.")
    return wrong_state("Play has not started: every seat must say that it is ready.")


def _ready(turn: Turn, command: commands.Ready) -> None:
    match = turn.match
    joint.check_ready(turn, command)
    everyone = command.seat is None and turn.context.actor.is_official
    seats = match.awaited if everyone else [turn.acting_seat(command.seat)]
    if match.status != "waiting":
        raise _not_now(match)
    for seat in seats:
        if seat in match.seeding.ready or seat not in match.remaining:
            raise wrong_state(f"Seat {seat} {'is ready already' if seat in match.remaining else 'has left'}.")
        if command.anchor:
            joint.check_is_new(match, command.anchor)
        turn.add(events.SeatReady(seat, command.nonce, command.anchor))
    turn.start_if_ready()


def _give_link(turn: Turn, command: commands.GiveLink) -> None:
    match = turn.match
    if turn.context.actor.role != "player":
        raise forbidden("Only a seat's own player may give its link.")
    seat = turn.acting_seat(command.seat)
    if not match.setup.joint_dice:
        raise wrong_state("This match has server dice, so it takes no links.")
    if match.status not in ("waiting", "playing"):
        raise _not_now(match)
    joint.give_link(turn, seat, command.link)


def _move(turn: Turn, move: Move) -> None:
    match, game, official = turn.match, turn.match.game, turn.context.actor.is_official
    if game.has_scorekeeper and not isinstance(move, Resign):
        if not official:
            raise forbidden(f"In {game.name} an official enters what happens.")
        if move.seat is not None:
            raise invalid(f"A move in {game.name} has no `seat`.")
    else:
        if official and game.hides:
            raise forbidden(f"{game.name} has secrets, so an official may not move for a seat.")
        seat = turn.acting_seat(move.seat)
        if move.seat is None:
            move = replace(move, seat=seat)
        if match.ended:
            raise _not_now(match)
        if seat not in match.remaining:
            raise against("ALL-3", f"Seat {seat} has left the match.")
        if type(move) is Resign:
            turn.depart([seat], "resigned")
            turn.end_at_move_limit()
            return

    if match.status != "playing":
        raise _not_now(match)
    if match.seeding.pending is not None:
        raise joint.waits_for_links(match)
    if not (move.checks_own_turn or move.seat is None or move.seat in match.awaited):
        raise out_of_turn(move.seat)
    if match.setup.joint_dice and not game.hides and joint.would_draw(match, move):
        turn.ask_for_links(move)
        return
    turn.play(game.decide(match.play.state, move, turn.table))
    turn.end_if_over()
    turn.end_at_move_limit()


def _check_clock(turn: Turn, command: commands.CheckClock) -> None:
    match, deadline = turn.match, turn.match.deadline
    if deadline is None:
        return
    if restarted(match, command.up_since) != match.clock:
        turn.add(events.ClockRestarted(command.up_since))
        return
    if deadline > turn.context.now:
        return
    # Only the first to run out, however late the check comes.
    late = tuple(seat for seat, due in enumerate(match.clock.due) if due == deadline)
    turn.add(events.TimedOut(late))
    turn.depart(late, "timeout")


def _direct(turn: Turn, directions: Directions) -> None:
    match, standing = turn.match, turn.match.directions
    if standing.void or directions.version < standing.version:
        return
    if match.has_move or match.started_at:
        directions = replace(directions, clocks=standing.clocks)
    if replace(directions, version=standing.version) == standing:
        return
    turn.add(events.Directed(directions))
    if directions.void and match.status != "void":
        turn.add(events.MatchEnded(void_result(match)))
    _forfeit_those_who_left(turn)


def _forfeit_those_who_left(turn: Turn) -> None:
    match = turn.match
    if not match.ended and (leaving := [seat for seat in match.directions.left if seat in match.remaining]):
        turn.depart(leaving, "forfeit")
