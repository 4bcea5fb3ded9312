"""What a column's heading says about it."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import cache


class Meaning(IntEnum):
    """Those that can name an entrant come first, the most fitting at the top."""

    TAG = auto()
    NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    # A form's question, such as "What is your name?".
    QUESTION = auto()
    NICKNAME = auto()
    TEAM = auto()
    SEED = auto()
    RATING = auto()
    OTHER = auto()
    EXTERNAL_ID = auto()
    RANK = auto()


_HEADINGS = {
    Meaning.TAG: "gamertag, gamer tags, player tag, display name, in-game name, ign, bracket name",
    Meaning.NAME: """name, names, full name, your name, player, players, player name, player names, entrant,
        entrants, entrant name, participant, participants, participant name, competitor, competitors,
        competitor name, attendee, attendees, attendee name, contestant, athlete, team name, first and last name,
        name and surname, namen, spieler, spielerin, spielername, teilnehmer, teilnehmerin, teilnehmende,
        vor- und nachname, nom, noms, nom complet, nom et prénom, joueur, joueurs, nom du joueur, nombre, nombres,
        nombre completo, nombre y apellidos, jugador, jugadores, participante, participantes, nome, nomi, nomes,
        nome completo, nome e cognome, giocatore, giocatori, partecipante, jogador, jogadores, naam, speler,
        spelers, deelnemer, deelnemers, namn, spelare, deltagare, navn, spiller, deltager, deltaker, nimi, pelaaja,
        imię i nazwisko, zawodnik, gracz, uczestnik, jméno, hráč, név, játékos, nume, ad soyad, adı soyadı, isim,
        oyuncu, nama, họ và tên, họ tên, όνομα, имя, фио, игрок, участник, ім'я, гравець, 姓名, 名字, 名称, 选手,
        選手, 玩家, 参赛者, 名前, お名前, 氏名, 選手名, 参加者, プレイヤー名,
        이름, 성명, 선수, 참가자, الاسم, שם, नाम, ชื่อ""",
    Meaning.FIRST_NAME: """first name, first, given name, given names, forename, fname, vorname, prénom, voornaam,
        förnamn, fornavn, etunimi, imię, primeiro nome, 名""",
    Meaning.LAST_NAME: """last name, last, surname, family name, lname, nachname, familienname, nom de famille,
        apellido, apellidos, cognome, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, sukunimi,
        nazwisko, příjmení, soyad, soyadı, фамилия, 姓""",
    Meaning.NICKNAME: """nickname, nick, username, user, handle, alias, tag, screen name, short gamertag, pseudo,
        spitzname, benutzername, apodo, ник, 昵称, ニックネーム, 닉네임""",
    Meaning.TEAM: "team, teams, mannschaft, équipe, equipo, squadra, команда, 队伍, チーム名",
    Meaning.SEED: """seed, seeds, seeding, seed no, seed number, seed num, initial seed, phase seed, setzplatz,
        setzliste, setzung, setzposition, tête de série, cabeza de serie, testa di serie, посев, 种子, シード, 시드""",
    Meaning.RATING: """rating, ratings, elo, elo rating, rtg, mmr, glicko, dwz, ttr, dupr, utr, fide rating,
        wertung, рейтинг, 等级分, レーティング, レート, 레이팅""",
    Meaning.EXTERNAL_ID: """external id, external ids, ext id, external ref, external reference, player id,
        member id, member no, member number, membership id, membership no, membership number, user id, account id,
        fide id, id fide, uscf id, ecf id, pop id, licence, license, licence no, license no, licence number,
        license number, student id, employee id, mitgliedsnummer, spieler id, lizenznummer, numéro de licence""",
    Meaning.RANK: "rank, final rank, place, rk, position, pos, rang, platz",
    Meaning.OTHER: """id, no, nr, number, email, email address, mail, e-mail-adresse,
        courriel, correo, phone, phone number, telefon, timestamp, date, club, verein, school, country, city,
        region, federation, fed, notes, note, comment, comments, paid, status, checked in, discord, discord id,
        prefix, pronouns, age, gender, group, points, score, misc, deck, character, role, opponent""",
}

# Chess lists give several side by side, so any one of these will do.
_FEDERATION_RATINGS = """rtgi, rtgn, irtg, nrtg, rtg int, rtg nat, int rtg, nat rtg, eloi, elon, elo int,
    elo nat, elo fide, fide elo, fide rtg, uscf rating, ecf rating, ecf grade, nwz, rating int, rating nat"""

_NUMBERED = re.compile(r"\w\s?[#№]\W*$|\+/-|±")
_MEMBER_NUMBER = re.compile(r"member(?:ship)? ?#", re.I)
_NAME_WORDS = {"name", "gamertag", "tag", "nickname", "nom", "nombre", "nome", "naam"}
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:discord|twitch|twitter|parent|guardian|emergency|contact|club|school|event|tournament|deck|captain"
    r"|coach|partner|opponent|sponsor|company|file|game|character|ticket|buyer|group|middle|challonge|venue)"
)
_RATING_WORDS = {"rating", "elo", "mmr", "rtg"}
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")
LONGEST = 200


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST].casefold())
    return re.findall(r"[^\W_]+", "".join(each for each in letters if not unicodedata.combining(each)))


def key_of(text: str) -> str:
    return "".join(words_of(text))


@cache
def _known() -> dict[str, Meaning]:
    lists = [*_HEADINGS.items(), (Meaning.RATING, _FEDERATION_RATINGS)]
    return {key_of(each): meaning for meaning, listed in lists for each in listed.split(",")}


def is_federation_rating(heading: str) -> bool:
    return key_of(heading) in map(key_of, _FEDERATION_RATINGS.split(","))


def exact_meaning(heading: str) -> Meaning | None:
    meaning = _known().get(key_of(heading))
    # "Attendee #" is no attendee, and "Rtg +/-" no rating. But "Seed #" is a seed.
    if meaning in (Meaning.NAME, Meaning.TEAM, Meaning.RATING) and _NUMBERED.search(heading[:LONGEST]):
        return Meaning.OTHER
    return Meaning.EXTERNAL_ID if _MEMBER_NUMBER.fullmatch(heading) else meaning


def meaning_of(heading: str) -> Meaning | None:
    if meaning := exact_meaning(heading):
        return meaning
    words = words_of(heading)
    phrase = " ".join(words)
    if _OF_SOMETHING_ELSE.search(phrase):
        return None
    if meaning := exact_meaning(_ASIDE.sub("", heading[:LONGEST])):
        return meaning
    if _RATING_WORDS.intersection(words) and not {"id", "deviation", "change"}.intersection(words):
        return Meaning.RATING
    if not _NAME_WORDS.intersection(words) or words[-1].isdigit():
        return None
    first, last = "first" in words, "last" in words
    if first != last:
        return Meaning.FIRST_NAME if first else Meaning.LAST_NAME
    return Meaning.TEAM if "team" in words else Meaning.QUESTION
