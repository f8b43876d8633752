"""Reads the entries of version 1, which knew seats and tokens but no members."""

from msgspec.structs import replace

from cheppalle.rules.options import Rules
from cheppalle.table.log.entries import Device, Member, Occupant, Participant, ResultByName, Summary


def members_among(occupants: list[Occupant]) -> list[Member]:
    """Those who had left had lost their tokens, and stay unknown."""
    return [
        Member(
            each.arrival,
            each.name,
            each.name,
            each.back,
            () if each.leaving else (Device(each.token_hash),),
            has_played=True,
        )
        for each in occupants
        if each.token_hash
    ]


def with_members(occupants: list[Occupant]) -> list[Occupant]:
    return [
        replace(each, token_hash=None, member=each.arrival) if each.token_hash else each
        for each in occupants
    ]


def summary_of(result: ResultByName) -> Summary:
    """Version 1 did not keep the teams, but a team match has more than one winner."""
    has_teams = len(result.winners) > 1
    players = []
    for name, scores in result.scores.items():
        won, terms = name in result.winners, result.terms.get(name, Rules().terms(0))
        total, team = (int(won), int(won)) if has_teams else (sum(scores), None)
        players.append(Participant(name, None, False, scores, terms, total, team, won))
    return Summary(players, over=True)
