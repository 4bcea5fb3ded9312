"""One command being decided: its events so far, and the match that they lead to."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import msgspec

from domain.dice import Dice, JointDice, commitment_to
from domain.games.interface import Move, Table
from domain.match.events import (
    Departure,
    DrawDropped,
    DrawPending,
    MatchEnded,
    MatchEvent,
    PlayRestored,
    PlayStarted,
    SeatsLeft,
    SecretCommitted,
)
from domain.match.evolve import evolve, with_state
from domain.match.results import ranked
from domain.match.state import Match
from domain.refusal import forbidden, invalid
from domain.stream import Context

MILLISECOND = timedelta(milliseconds=1)


class Turn:
    __slots__ = ("_table", "context", "events", "match")

    def __init__(self, match: Match, context: Context) -> None:
        self.match = match
        self.context = context
        self.events: list[Any] = []
        self._table: Table | None = None

    @property
    def table(self) -> Table:
        """Made on first use, when every nonce or link is in, and then kept so that no draw is repeated."""
        if self._table is None:
            match, now = self.match, self.context.now
            seeding = match.seeding
            if match.setup.joint_dice:
                dice: Dice = JointDice(seeding.secret, seeding.links, match.dice_step)
            else:
                dice = Dice(seeding.secret, seeding.nonces, match.dice_step)
            self._table = Table(dice, (now - (match.started_at or now)) // MILLISECOND)
        return self._table

    def add(self, event: MatchEvent) -> None:
        pending = self.match.seeding.pending
        # Here, so that no way of ending play or putting it back can lose a draw in silence.
        if pending is not None and isinstance(event, PlayRestored | SecretCommitted | MatchEnded):
            self.add(DrawDropped(pending.number, pending.seat, pending.lacking))
        self.events.append(event)
        self.match = evolve(self.match, event, self.context.actor, self.context.now)

    def play(self, game_events: Sequence[Any]) -> None:
        state, game = self.match.play.state, self.match.game
        for event in game_events:
            state = game.evolve(state, event)
        self.events += game_events
        self.match = with_state(self.match, state)

    def acting_seat(self, named: int | None) -> int:
        """A player's own seat, or the one that an official names."""
        actor = self.context.actor
        if named is not None:
            self.check_seats([named])
        if actor.is_official:
            if named is None:
                raise invalid("An official must say for which `seat`.")
            return named
        if actor.for_seat is None or named not in (None, actor.for_seat):
            raise forbidden(f"This token does not play seat {named}.")
        return actor.for_seat

    def check_seats(self, seats: Sequence[int]) -> None:
        count = self.match.setup.seats
        for seat in seats:
            if seat >= count:
                raise invalid(f"There is no seat {seat}: this match has seats 0 to {count - 1}.")
        if len(seats) > 1 and len(set(seats)) < len(seats):
            raise invalid("A seat is named twice.")

    def new_secret(self) -> None:
        self.add(commitment(self.context))

    def ask_for_links(self, move: Move | None = None) -> None:
        self.add(
            DrawPending(
                number=self.match.seeding.links_asked + 1,
                seats=tuple(self.match.remaining),
                seat=None if move is None else move.seat,
                move=msgspec.to_builtins(move),
            )
        )

    def start_if_ready(self) -> None:
        if self.match.awaited:
            return
        if self.match.setup.joint_dice and not self.match.seeding.links_asked:
            self.ask_for_links()
            return
        before, game = self.match.play, self.match.game
        self.add(PlayStarted(resumed=before.begun))
        deal = game.reshuffle if before.begun else game.begin
        self.play(deal(before.state, self.table))
        if before.untold and not game.ending(self.match.play.state):
            self.play(game.leave(self.match.play.state, before.untold, self.table))
        self.end_if_over()
        self.award_points(before.points_waiting)

    def award_points(self, seats: Sequence[int]) -> None:
        for seat in seats:
            if not self.match.ended:
                self.play(self.match.game.award_point(self.match.play.state, seat))
                self.end_if_over()

    def depart(self, seats: Sequence[int], how: Departure) -> None:
        self.add(SeatsLeft(tuple(sorted(seats)), how))
        match = self.match
        if match.ended or len(match.remaining) < 2:
            self.end(how)
        elif match.in_play:
            self.play(match.game.leave(match.play.state, sorted(seats), self.table))
            self.end_if_over()
        else:
            self.start_if_ready()

    def end_if_over(self) -> bool:
        reason = self.match.game.ending(self.match.play.state)
        if reason is not None:
            self.end(reason)
        return reason is not None

    def end_at_move_limit(self) -> None:
        """ALL-2. The move being decided is not counted yet."""
        match = self.match
        if match.play.moves + 1 >= match.settings.move_limit and not match.ended:
            self.end("move_limit")

    def end(self, reason: str) -> None:
        self.add(MatchEnded(ranked(self.match, reason), self.match.play.stated_scores))


def commitment(context: Context) -> SecretCommitted:
    return SecretCommitted(commitment_to(context.fresh_secret), context.fresh_secret)
