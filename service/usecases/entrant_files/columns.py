"""Which columns hold the name, the seed, the rating, the external id and who is not coming."""

from dataclasses import dataclass

from domain.refusal import Refusal, invalid
from service.usecases.entrant_files import attendance, figures
from service.usecases.entrant_files.cells import EMAIL, could_be_name, is_data, says_nothing
from service.usecases.entrant_files.headings import (
    Meaning,
    exact_meaning,
    is_federation_rating,
    key_of,
    meaning_of,
)
from service.usecases.entrant_files.layout import SAMPLE_ROWS
from service.usecases.entrant_files.shapes import MOST_COLUMNS, FileColumn, Hints, Row, Use


@dataclass(frozen=True, slots=True)
class Choice:
    # Joined by a space.
    name: tuple[int, ...]
    seed: int | None = None
    rating: int | None = None
    external_id: int | None = None
    statuses: tuple[int, ...] = ()

    def use_of(self, column: int) -> Use | None:
        uses: dict[int | None, Use] = dict.fromkeys(self.statuses, "status")
        uses |= {self.external_id: "external_id", self.rating: "rating", self.seed: "seed"}
        return "name" if column in self.name else uses.get(column)


class Table:
    def __init__(self, header: Row | None, body: list[Row]) -> None:
        self.body = body
        self.header = header or Row(0, [])
        self.columns = range(min(MOST_COLUMNS, max(len(row.cells) for row in [self.header, *body])))
        self._samples = [[row.cell(column) for row in body[:SAMPLE_ROWS]] for column in self.columns]
        self._meanings = [meaning_of(self.header.cell(column)) for column in self.columns]

    def choose(self, hints: Hints) -> Choice:
        name = self._named_columns(hints.name_column) if hints.name_column else self._name_columns()
        seed = self._figures("seed_column", hints.seed_column, Meaning.SEED, name)
        if not self.header.cells and not hints.seed_column:
            seed = self._shuffled_count(name)
        elif self._is_standings() and not hints.seed_column:
            seed = self._meanings.index(Meaning.RANK)
        rating = self._figures("rating_column", hints.rating_column, Meaning.RATING, name)
        if not self.header.cells and not hints.rating_column:
            rating = self._unheaded_ratings((*name, seed))
        external_id = self._external_ids(hints.external_id_column, name)
        return Choice(name, seed, rating, external_id, self._statuses(hints.status_column, name))

    def holds_ranks(self, column: int) -> bool:
        return self._meanings[column] == Meaning.RANK

    def pairing_columns(self) -> list[int]:
        """The two sides, if this is the results file that Cairn writes."""
        keys = [key_of(heading) for heading in self.header.cells]
        sides = [column for column, key in enumerate(keys) if key in ("entrant1", "entrant2")]
        return sides if len(sides) == 2 and "winner" in keys else []

    def described(self, choice: Choice | None = None) -> list[FileColumn]:
        columns = []
        for column in self.columns:
            heading, example = self.header.cell(column), next(filter(None, self._samples[column]), "")
            shown = FileColumn(
                column + 1, heading[:100] or None, example[:100], choice.use_of(column) if choice else None
            )
            if heading or example:
                columns.append(shown)
        return columns

    def _name_columns(self) -> tuple[int, ...]:
        if found := self._holding(Meaning.TAG):
            return (self._only(found),)
        first, last = self._holding(Meaning.FIRST_NAME), self._holding(Meaning.LAST_NAME)
        if found := self._holding(Meaning.NAME):
            column = self._only(found)
            if not (first and last and self._is_team(column)):
                return self._with_other_half(column)
            if self._all_differ(column):
                # Teams with a contact each, or people who each name a team.
                raise self._unclear([*first, *last, column])
        if first and last:
            return self._only(first), self._only(last)
        found = self._holding(Meaning.QUESTION) or self._holding(Meaning.NICKNAME) + first + last
        found = found or [
            column
            for column in self.columns
            if self._meanings[column] in (None, Meaning.TEAM)
            and self._reads_like_names(column)
            and not self.header.cell(column).endswith("?")
            and not attendance.tells_attendance(self.header.cell(column))
        ]
        used = [column for column in self.columns if any(self._samples[column])]
        if not found and len(used) == 1 and self._meanings[used[0]] is None:
            return (used[0],)
        teams = self._holding(Meaning.TEAM)
        return (
            self._only(teams if teams and set(teams) <= set(found) and self._all_differ(teams[0]) else found),
        )

    def _holding(self, meaning: Meaning) -> list[int]:
        """Forms leave a "Name" column empty, or fill "Username" with addresses."""
        return [
            column
            for column in self.columns
            if self._meanings[column] == meaning
            and any(cell and not EMAIL.fullmatch(cell) for cell in self._samples[column])
            and not self._is_numbers_beside_words(column)
        ]

    def _is_numbers_beside_words(self, column: int) -> bool:
        cells = [cell for cell in self._samples[column] if not says_nothing(cell)]
        return 2 * sum(map(is_data, cells)) > len(cells) and any(map(self._reads_like_names, self.columns))

    def _is_standings(self) -> bool:
        """Of an earlier event, so its seeds and statuses are of that event, and its ranks seed this one."""
        keys = set(map(key_of, self.header.cells))
        return Meaning.RANK in self._meanings and not keys.isdisjoint({"points", "pts", "punkte"})

    def _unheaded_ratings(self, taken: tuple[int | None, ...]) -> int | None:
        found = [
            column
            for column in self.columns
            if column not in taken and figures.look_like_ratings(self._samples[column])
        ]
        return found[0] if len(found) == 1 else None

    def _external_ids(self, given: str | None, name: tuple[int, ...]) -> int | None:
        if given:
            return None if given.casefold() == "none" else self._named("external_id_column", given)
        free = [column for column in self.columns if column not in name and any(self._samples[column])]
        free = [column for column in free if not any(map(EMAIL.search, self._samples[column]))]
        found = [column for column in free if self._meanings[column] == Meaning.EXTERNAL_ID]
        found.sort(key=lambda column: not key_of(self.header.cell(column)).startswith("ext"))
        found += [each for each in free if key_of(self.header.cell(each)) == "id" and self._are_ids(each)]
        return found[0] if found else None

    def _are_ids(self, column: int) -> bool:
        """A form numbers its answers under "ID", and those would make strangers of two lists the same player."""
        cells = [cell for row in self.body if (cell := row.cell(column))]
        counts_rows = all(
            len(cell) < 7 and cell.isdecimal() and int(cell) <= 3 * len(cells) for cell in cells
        )
        return not counts_rows

    def _statuses(self, given: str | None, name: tuple[int, ...]) -> tuple[int, ...]:
        if given:
            return () if given.casefold() == "none" else (self._named("status_column", given),)
        if self._is_standings():
            return ()
        return tuple(
            column
            for column in self.columns
            if column not in name
            and (not self.header.cells or attendance.tells_attendance(self.header.cell(column)))
            and any(attendance.is_not_coming(self.header.cell(column), row.cell(column)) for row in self.body)
        )

    def _reads_like_names(self, column: int) -> bool:
        cells = [cell for cell in self._samples[column] if cell]
        return 2 * sum(map(could_be_name, cells)) > len(cells)

    def _is_team(self, column: int) -> bool:
        return "team" in key_of(self.header.cell(column))

    def _all_differ(self, column: int) -> bool:
        return len(set(self._samples[column])) == len(self._samples[column])

    def _tells_rows_apart(self, column: int) -> bool:
        """A few repeats do not rule a column out: they may be a family, or a duplicate to report."""
        if self._is_team(column):
            return self._all_differ(column)
        cells = self._samples[column]
        return 2 * len(set(cells) - {""}) > len(cells) or (len(cells) < 3 and all(cells))

    def _only(self, found: list[int]) -> int:
        if len(found) > 1:
            found = [column for column in found if self._reads_like_names(column)] or found
            found = [column for column in found if self._tells_rows_apart(column)] or found
        if found and all(self._samples[column] == self._samples[found[0]] for column in found):
            return found[0]
        raise self._unclear(found)

    def _unclear(self, found: list[int]) -> Refusal:
        cause = "More than one column could hold the names" if found else "No column looks like names"
        advice = "Say which with name_column"
        if len(found) > 1 and not self.header.cells:
            advice += f" ({found[0] + 1},{found[1] + 1} joins two), or take whole lines with separator=none"
        line = self.header.line or self.body[0].line
        return self._refusal(f"{cause} in line {line}. {advice}.", found, line=line)

    def _with_other_half(self, column: int) -> tuple[int, ...]:
        """Beside "Vorname", "Name" is the last name, and beside "Surname" it is the first."""
        first, last = self._holding(Meaning.FIRST_NAME), self._holding(Meaning.LAST_NAME)
        if len(first + last) != 1:
            return (column,)
        pairs = zip(self._samples[(first + last)[0]], self._samples[column], strict=True)
        if all(half in whole for half, whole in pairs):
            return (column,)
        return (first[0], column) if first else (column, last[0])

    def _figures(self, hint: str, given: str | None, meaning: Meaning, name: tuple[int, ...]) -> int | None:
        if given:
            return None if given.casefold() == "none" else self._named(hint, given)
        found = [
            column
            for column in self.columns
            if self._meanings[column] == meaning
            and column not in name
            and not all(says_nothing(row.cell(column)) for row in self.body)
        ]
        exact = [column for column in found if exact_meaning(self.header.cell(column))]
        # "How would you rate yourself? (rating)" may be answered in words.
        found = exact or [column for column in found if not self._reads_like_names(column)]
        general = [column for column in found if not is_federation_rating(self.header.cell(column))]
        found = general or sorted(found, key=self._count_unrated)[:1]
        if len(found) > 1:
            cause = f"More than one column could hold the {meaning.name.lower()}s in line {self.header.line}"
            raise self._refusal(f"{cause}. Say which with {hint}, or give it as none.", found)
        return found[0] if found else None

    def _count_unrated(self, column: int) -> int:
        return sum(cell == "0" or says_nothing(cell) for cell in self._samples[column])

    def _shuffled_count(self, name: tuple[int, ...]) -> int | None:
        """Without a header, the numbers from 1 to the last, out of order, can only be seeds."""
        count = [str(number) for number in range(1, len(self.body) + 1)]
        for column in self.columns:
            if column not in name and self._samples[column][0].isdigit():
                cells = [row.cell(column) for row in self.body]
                if set(cells) == set(count) and cells != count:
                    return column
        return None

    def _named_columns(self, given: str) -> tuple[int, ...]:
        is_heading = key_of(given) in map(key_of, self.header.filled)
        parts = [given] if is_heading else given.split(",")[:4]
        return tuple(self._named("name_column", part.strip()) for part in parts)

    def _named(self, hint: str, given: str) -> int:
        headings = [self.header.cell(column) for column in self.columns]
        if given.isascii() and given.isdigit() and int(given) - 1 in self.columns:
            return int(given) - 1
        if given and given in headings:
            return headings.index(given)
        if key_of(given) and key_of(given) in (keys := list(map(key_of, headings))):
            return keys.index(key_of(given))
        raise self._refusal(f'{hint} is "{given}", and the file has no such column.', [])

    def _refusal(self, detail: str, among: list[int], **facts: int) -> Refusal:
        columns = self.described()
        shown = [each for each in columns if not among or each.number - 1 in among][:12]
        listed = ", ".join(f'{each.number} "{(each.heading or each.example)[:40]}"' for each in shown)
        return invalid(f"{detail} Columns: {listed}.", None, columns=columns, **facts)
